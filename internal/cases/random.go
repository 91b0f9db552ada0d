package cases

import (
	"math/rand/v2"
	"slices"

	"snakels/internal/grid"
	"snakels/parse"
)

// Random returns a level within the judge's limits that has no diagnostic. It
// leaves some floor free, unless the board is tiny.
func Random(rng *rand.Rand) parse.Level {
	l := parse.Level{Height: 3 + rng.IntN(18), Width: 3 + rng.IntN(18)}
	taken := map[parse.Cell]bool{}
	take := func(list *[]parse.Cell, c parse.Cell) {
		if !taken[c] && grid.OnBoard(l, c) {
			taken[c], *list = true, append(*list, c)
		}
	}
	anywhere := func() parse.Cell { return parse.Cell{Row: 1 + rng.IntN(l.Height), Col: 1 + rng.IntN(l.Width)} }

	take(&l.Snake, anywhere())
	for length, tries := 1+rng.IntN(8), 0; len(l.Snake) < length && tries < 30; tries++ {
		tail, step := l.Snake[len(l.Snake)-1], 2*rng.IntN(2)-1
		if rng.IntN(2) == 0 {
			take(&l.Snake, parse.Cell{Row: tail.Row + step, Col: tail.Col})
		} else {
			take(&l.Snake, parse.Cell{Row: tail.Row, Col: tail.Col + step})
		}
	}
	for range rng.IntN(8) {
		take(&l.Beans, anywhere())
	}
	order := rng.Perm(len(l.Beans))
	for i := 1; i < len(order); i++ {
		if rng.IntN(3) == 0 {
			l.Relations = append(l.Relations, parse.Relation{Key: order[rng.IntN(i)] + 1, Bean: order[i] + 1})
		}
	}
	for range rng.IntN(1 + l.Height*l.Width/4) {
		take(&l.Walls, anywhere())
	}
	return l
}

// Crowded is a small level with walls on much of its floor, often in row order. Such
// lines can pass for a header and a snake.
func Crowded(rng *rand.Rand) parse.Level {
	l := Random(rng)
	for l.Height*l.Width > 64 {
		l = Random(rng)
	}
	l.Walls = nil
	for i := range l.Height * l.Width {
		c := parse.Cell{Row: 1 + i/l.Width, Col: 1 + i%l.Width}
		if rng.IntN(3) > 0 && !slices.Contains(l.Snake, c) && !slices.Contains(l.Beans, c) {
			l.Walls = append(l.Walls, c)
		}
	}
	if rng.IntN(2) == 0 {
		rng.Shuffle(len(l.Walls), func(i, j int) { l.Walls[i], l.Walls[j] = l.Walls[j], l.Walls[i] })
	}
	return l
}

// Seeded returns a generator that gives the same numbers in every run.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Scraps are pieces of text that upset a parser, or an editor's positions.
var Scraps = []string{
	"", "", "\n", "\n", " ", "0", "1", "7", "-", "21", "1 1\n", "2 1\n", "3 3 1 0 0 0\n", "\r", "\r\n", "\t", ",", "(", ";",
	"x", "Case 2\n", "# 3", "/* 4 */", "&nbsp;", "\u00A0", "\u200B", "\uFEFF", "５", "🐍", "\x1A", "99999999999999999999",
}

// Mangle replaces a few short stretches of a text with Scraps.
func Mangle(rng *rand.Rand, text string) string {
	runes := []rune(text)
	for range 1 + rng.IntN(4) {
		start := rng.IntN(len(runes) + 1)
		end := min(start+rng.IntN(5), len(runes))
		runes = slices.Replace(runes, start, end, []rune(Scraps[rng.IntN(len(Scraps))])...)
	}
	return string(runes)
}
