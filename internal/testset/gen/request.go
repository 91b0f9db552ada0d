// Package gen makes random levels within the judge's limits.
//
// A seed gives the same levels everywhere. So nothing here may depend on the
// order of a map, on floating point, on a route or on how long a search takes.
package gen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testset/mistake"
	"snakels/internal/text"
	"snakels/solve"
)

// Any leaves a number of a [Request] to chance.
const Any = -1

// The answers that a [Request] can ask for, beside [Reasons].
const (
	Solvable   = "solvable"
	Unsolvable = "unsolvable"
	AnyAnswer  = "any"
)

// Reasons are the kinds of -1, as the solver names them.
var Reasons = []string{keyCycle, walledOff, lockedOut, noRoom}

const (
	keyCycle  = "key-cycle"
	walledOff = "walled-off"
	lockedOut = "locked-out"
	noRoom    = "no-room"
)

// tryBudget bounds the tries for one case. A try costs about as much as its board has cells.
// A time limit would let the machine decide the output.
const tryBudget = 4_000_000

// A Request describes the levels to make. Its numbers are within the judge's limits, or [Any].
type Request struct {
	Height, Width, Length, Beans, Relations int
	Density                                 int    // percent of the board that is walls
	Style                                   string // one of Styles
	Answer                                  string
	MinSteps, MaxSteps                      int      // only MaxSteps may be Any
	Catch                                   []string // the names of mistakes
	Loose                                   bool     // repeat a relation, and put a bean under the snake
	Puzzle                                  bool     // tight, as package review has it, and with a key

	from *level.Level // an author's level to start from and stay near; that puzzle needs no key
}

// NewRequest asks for any solvable level in the open style.
func NewRequest() Request {
	return Request{Height: Any, Width: Any, Length: Any, Beans: Any, Relations: Any, Density: Any, MaxSteps: Any, Style: open, Answer: Solvable}
}

func (r Request) catches(name string) bool { return slices.Contains(r.Catch, name) }

// climbs reports whether chance alone would seldom meet the request.
func (r Request) climbs() bool { return r.Puzzle || r.MinSteps > 0 || r.MaxSteps != Any }

// Levels makes levels that all differ, and calls tried, if not nil, before each
// try. It fails with [mistake.ErrGaveUp] rather than pass over a level that a
// faster machine would have taken.
func Levels(ctx context.Context, r Request, seed uint64, count int, opts solve.Options, tried func(made int)) ([]level.Level, error) {
	if err := r.check(opts.Tail); err != nil {
		return nil, err
	}
	// Without this, one seed would often give the same level for two mistakes.
	purpose := fnv.New64a()
	fmt.Fprint(purpose, strings.Join(r.Catch, ","), r.Answer)
	rng := rand.New(rand.NewPCG(seed, purpose.Sum64()))
	var levels []level.Level
	for len(levels) < count {
		l, err := r.seek(ctx, rng, levels, opts, func(int) {
			if tried != nil {
				tried(len(levels))
			}
		})
		if err != nil {
			return nil, err
		}
		levels = append(levels, l)
	}
	return levels, nil
}

// seek draws or climbs until it has a level that meets the request, and is not yet made.
func (r Request) seek(ctx context.Context, rng *rand.Rand, made []level.Level, opts solve.Options, tried func(tries int)) (l level.Level, err error) {
	var c climb
	propose, tries := Random, 0
	if r.climbs() {
		propose = c.propose
	}
	for spent := 0; spent < tryBudget && ctx.Err() == nil; tries++ {
		tried(tries)
		var ok bool
		l, ok = propose(rng, r)
		if spent += max(l.Height*l.Width, 100); !ok {
			continue
		}
		result, err := mistake.Solve(ctx, l, opts)
		if err != nil {
			return l, err
		}
		if result.Steps >= 0 {
			miss := r.miss(result.Steps)
			if r.Puzzle {
				if l, miss, err = r.puzzleMiss(ctx, l, result.Steps, c.limit, opts); err != nil {
					return l, err
				}
			}
			if c.consider(l, r.withChanges(l, miss)); miss > 0 {
				continue
			}
		} else if r.from != nil { // there is nowhere else to start
			c.consider(l, hopeless)
		}
		met, err := r.metBy(ctx, l, result, opts)
		if err != nil || met && !slices.ContainsFunc(made, func(other level.Level) bool { return format.Case(other) == format.Case(l) }) {
			return l, err
		}
	}
	return l, cmp.Or(ctx.Err(), r.unmet(len(made), tries))
}

// check finds the requests that are plainly impossible.
func (r Request) check(tail solve.Tail) error {
	for _, name := range r.Catch {
		if _, err := mistake.Named(name, tail); err != nil {
			return err
		}
	}
	orElse := func(n, otherwise int) int {
		if n == Any {
			return otherwise
		}
		return n
	}
	answers := slices.Concat([]string{Solvable, Unsolvable, AnyAnswer}, Reasons)
	cells := orElse(r.Height, level.JudgeSide) * orElse(r.Width, level.JudgeSide)
	floor, needed := cells-cells*orElse(r.Density, 0)/100, orElse(r.Length, 1)+orElse(r.Beans, 0)
	mostBeans := orElse(r.Beans, level.JudgeBeans)
	switch {
	case !slices.Contains(Styles, r.Style):
		return fmt.Errorf("unknown style %q: want %s", r.Style, text.List(Styles, "or"))
	case !slices.Contains(answers, r.Answer):
		return fmt.Errorf("unknown answer %q: want %s", r.Answer, text.List(answers, "or"))
	case r.climbs() && r.Answer != Solvable:
		return errors.New("each of --min-steps, --max-steps and --puzzle goes with --answer solvable")
	case r.MaxSteps != Any && r.MaxSteps < r.MinSteps:
		return errors.New("--max-steps is less than --min-steps")
	case r.MaxSteps != Any && r.MaxSteps < r.Beans:
		return fmt.Errorf("eating %s takes more than %s", text.Count(r.Beans, "bean"), text.Count(r.MaxSteps, "step"))
	case r.Puzzle && r.Loose:
		return errors.New("a puzzle has nothing to spare, so leave out --loose")
	case r.Puzzle && (mostBeans < 2 || r.Relations == 0):
		return errors.New("a puzzle has a key, so it needs at least --beans 2 and --relations 1")
	case r.Puzzle && orElse(r.Length, level.JudgeSnake) < shortestSnake(tail):
		return fmt.Errorf("a puzzle's snake gets in its own way, so it needs at least --length %d", shortestSnake(tail))
	case needed > floor:
		return fmt.Errorf("the snake and the beans need %s, but the board has %d without a wall", text.Count(needed, "cell"), floor)
	case r.Relations > mostBeans:
		return fmt.Errorf("%s cannot have %s: a bean has one key at most", text.Count(mostBeans, "bean"), text.Count(r.Relations, "relation"))
	case r.Relations == mostBeans && mostBeans > 0 && !slices.Contains([]string{Unsolvable, AnyAnswer, keyCycle}, r.Answer):
		return fmt.Errorf("with %s every bean has a key, which makes a cycle: ask for fewer, or for --answer key-cycle", text.Count(r.Relations, "relation"))
	}
	return nil
}

// miss counts the steps between an answer and those asked for.
func (r Request) miss(steps int) int {
	if r.MaxSteps != Any && steps > r.MaxSteps {
		return steps - r.MaxSteps
	}
	return max(r.MinSteps-steps, 0)
}

// metBy reports whether a level has the kind of answer asked for, and catches the mistakes.
func (r Request) metBy(ctx context.Context, l level.Level, result solve.Result, opts solve.Options) (bool, error) {
	kind := Solvable
	if result.Steps < 0 {
		kind = Unsolvable
	}
	if r.Answer != AnyAnswer && r.Answer != kind && r.Answer != result.Reason.Code {
		return false, nil
	}
	for _, name := range r.Catch {
		m, _ := mistake.Named(name, opts.Tail) // check has found it
		if caught, err := m.CaughtBy(ctx, l, result.Steps, opts); !caught {
			return false, err
		}
	}
	return true, nil
}

// unmet says what to change in a request whose tries ran out.
func (r Request) unmet(made, tries int) error {
	advice := "change the sizes or the walls"
	switch {
	case r.from != nil:
		return errors.New("no puzzle turned up: try a board of 5 to 8 a side, a snake of 4 or more, and 3 beans or more")
	case made > 0:
		advice = fmt.Sprintf("only %d turned up, so ask for fewer --cases", made)
	case r.Puzzle && r.Density != Any:
		advice = fmt.Sprintf("every wall of a puzzle must matter, so leave out --density %d, or ask for fewer walls or a larger board", r.Density)
	case r.Puzzle:
		advice = "ask for 10 to 40 steps with the sizes left out, or for a larger board and more beans"
	case r.MaxSteps != Any:
		advice = "ask for other steps, or change the sizes"
	case r.MinSteps > 0:
		advice = "ask for fewer steps, or for a large board with --style maze"
	}
	return fmt.Errorf("%d tries gave no level that fits the flags; %s", tries, advice)
}
