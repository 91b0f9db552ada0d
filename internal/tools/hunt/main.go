// Command hunt climbs towards the judge-sized levels that cost the solver the
// most work, and prints them as a level file. Work is counted, not timed, so
// the same flags find the same levels on any machine.
//
//	go run ./internal/tools/hunt -seed 1 -levels 10 -tries 5000 > found.in
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/solve"
)

type hunt struct {
	seed          uint64
	levels, tries int
	length        int
	tail          solve.Tail
	from          string
}

func main() {
	var h hunt
	flag.Uint64Var(&h.seed, "seed", 1, "seed of the random changes")
	flag.IntVar(&h.levels, "levels", 10, "random levels to start from")
	flag.IntVar(&h.length, "length", randlevel.Judge.Length, "length of their snakes")
	flag.StringVar(&h.from, "from", "", "start from the levels of this `file` instead")
	flag.IntVar(&h.tries, "tries", 5000, "changes to try on each level")
	flag.TextVar(&h.tail, "tail", solve.TailBlocks, "tail rule: blocks or frees")
	flag.Parse()
	if err := h.run(os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "hunt:", err)
		os.Exit(1)
	}
}

func (h hunt) run(out, log io.Writer) error {
	r := randlevel.Seeded(h.seed)
	levels, err := h.starts(r)
	if err != nil {
		return err
	}
	for i := range levels {
		var work int
		if levels[i], work, err = h.climb(r, levels[i]); err != nil {
			return fmt.Errorf("level %d: %w", i+1, err)
		}
		fmt.Fprintf(log, "level %d: work %d\n", i+1, work)
	}
	_, err = io.WriteString(out, format.File(levels...))
	return err
}

func (h hunt) starts(r *rand.Rand) ([]level.Level, error) {
	if h.from != "" {
		text, err := os.ReadFile(h.from)
		if err != nil {
			return nil, err
		}
		return randlevel.Levels(text)
	}
	size := randlevel.Judge
	if h.length < 1 || h.length > size.Length {
		return nil, fmt.Errorf("-length must be from 1 to %d", size.Length)
	}
	size.Length = h.length
	kinds := []func(*rand.Rand, randlevel.Size) level.Level{randlevel.Open, randlevel.Tight, randlevel.Traps}
	var levels []level.Level
	for i := range h.levels {
		levels = append(levels, kinds[i%len(kinds)](r, size))
	}
	return levels, nil
}

// climb also accepts a level slightly easier than the hardest so far, to get
// off small peaks. The allowance shrinks to nothing as the tries run out.
func (h hunt) climb(r *rand.Rand, l level.Level) (hardest level.Level, most int, err error) {
	if len(l.Beans) == 0 {
		return l, 0, errors.New("it has no beans")
	}
	hardest, most = l, h.work(l)
	for left := h.tries; left > 0; left-- {
		changed := l
		for range 1 + r.IntN(3) {
			changed = randlevel.Mutate(r, changed)
		}
		work := h.work(changed)
		if work >= most-most/10*left/h.tries {
			l = changed
		}
		if work > most {
			hardest, most = changed, work
		}
	}
	return hardest, most, nil
}

func (h hunt) work(l level.Level) int {
	work, _ := solve.Work(context.Background(), l, solve.Options{Tail: h.tail}) // the level is valid
	return work
}
