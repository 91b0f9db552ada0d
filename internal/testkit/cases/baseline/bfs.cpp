// The textbook solution of HDU 2605: breadth-first search over (head, body
// directions, beans eaten) with a bitset of seen states and no pruning.
// It is the speed baseline and the source of the answers in internal/testkit/cases.
// It trusts its input: give it only files that follow the format.
//
//   g++ -O2 -o bfs bfs.cpp && ./bfs [frees] < level.in
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

static const int DR[4] = {-1, 0, 1, 0}, DC[4] = {0, 1, 0, -1};

static int next() {
  int value = 0;
  return scanf("%d", &value) == 1 ? value : 0;
}

static int solveCase(bool tailFrees) {
  int H = next(), W = next(), L = next(), K = next(), R = next(), N = next();
  int stride = W + 2, cells = (H + 2) * stride, step[4];
  for (int d = 0; d < 4; d++) step[d] = DR[d] * stride + DC[d];
  auto nextCell = [&] { int r = next(); return r * stride + next(); };

  std::vector<int> body(L), beanAt(cells, -1), needs(K, 0);
  std::vector<char> open(cells, 0);
  for (int r = 1; r <= H; r++)
    for (int c = 1; c <= W; c++) open[r * stride + c] = 1;
  for (int &cell : body) cell = nextCell();
  for (int i = 0; i < K; i++) beanAt[nextCell()] = i;
  for (int i = 0; i < R; i++) { int key = next(); needs[next() - 1] |= 1 << (key - 1); }
  for (int i = 0; i < N; i++) open[nextCell()] = 0;

  // A shape holds two bits a segment: the direction from it to the next one.
  int shapeBits = 2 * (L - 1), all = (1 << K) - 1;
  uint64_t shapeMask = (1ull << shapeBits) - 1, shape = 0;
  for (int i = 1; i < L; i++)
    for (uint64_t d = 0; d < 4; d++)
      if (body[i - 1] + step[d] == body[i]) shape |= d << (2 * (i - 1));
  if (K == 0) return 0;

  auto pack = [&](uint64_t e, int head, uint64_t s) { return (e * cells + head) << shapeBits | s; };
  std::vector<bool> seen(pack(all + 1, 0, 0));
  std::vector<uint64_t> layer{pack(0, body[0], shape)}, following;
  seen[layer[0]] = true;
  for (int steps = 1; !layer.empty(); steps++, layer.swap(following), following.clear())
    for (uint64_t state : layer) {
      uint64_t s = state & shapeMask;
      uint32_t rest = state >> shapeBits;
      int head = body[0] = rest % cells, e = rest / cells;
      for (int i = 1; i < L; i++) body[i] = body[i - 1] + step[s >> (2 * (i - 1)) & 3];
      for (int d = 0; d < 4; d++) {
        int to = head + step[d], bean = beanAt[to], now = e;
        bool free = open[to];
        for (int i = 1; i < L - tailFrees; i++) free &= body[i] != to;
        if (!free || (bean >= 0 && (needs[bean] & ~e))) continue;
        if (bean >= 0) now |= 1 << bean;
        if (now == all) return steps;
        uint64_t moved = pack(now, to, (s << 2 | (d ^ 2)) & shapeMask);
        if (!seen[moved]) seen[moved] = true, following.push_back(moved);
      }
    }
  return -1;
}

int main(int argc, char **argv) {
  bool tailFrees = argc > 1 && !strcmp(argv[1], "frees");
  for (int cases = next(); cases > 0; cases--) printf("%d\n", solveCase(tailFrees));
}
