// Package mistake computes what the classic wrong solutions answer. It keeps
// their rules out of the solver, and knows nothing of files or of programs.
package mistake

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/solve"
)

// ErrGaveUp says that a search ran out of time or memory, so nothing is known.
var ErrGaveUp = errors.New("a search gave up")

// A Mistake is one way to write a wrong solution.
type Mistake struct {
	Name string
	Does string // completes "a solution that"
	// Answers lists what such a solution may answer for a valid level. That is
	// one number, unless the mistake leaves a choice open.
	Answers func(context.Context, level.Level, solve.Options) ([]int, error)
}

// HeadVisited is the commonest mistake. What it answers depends on details of the search.
var HeadVisited = Mistake{"head-visited", "keeps only the head and the eaten beans in its visited set, with no body", headVisited}

// Classic lists every mistake: first the [Basic] ones.
func Classic(tail solve.Tail) []Mistake {
	return append(Basic(tail), HeadVisited,
		Mistake{"one-bean-per-key", "keeps one bean for each key, as in unlocks[a] = b", oneBeanPerKey},
		ShortBody, ShortVisited)
}

// Basic lists the seven mistakes that an audit counts. The first is to follow the
// other tail rule.
func Basic(tail solve.Tail) []Mistake {
	otherRule := Mistake{"tail-frees", "lets the head enter the tail's cell", only(otherTail)}
	if tail == solve.TailFrees {
		otherRule.Name, otherRule.Does = "tail-blocks", "keeps the head out of the tail's cell"
	}
	return []Mistake{
		otherRule,
		{"no-body", "moves only the head", only(WithoutBody)},
		{"no-keys", "ignores the relations", only(noKeys)},
		{"keys-reversed", `reads "A B" as "B is the key of A"`, only(keysReversed)},
		{"locks-crossable", "walks over a locked bean without eating it", only(locksCrossable)},
		{"nearest-bean-first", "always goes to the nearest unlocked bean", nearestFirst},
		{"size-swapped", "takes H for W and W for H", only(sizeSwapped)},
	}
}

// Named finds one of the [Classic] mistakes.
func Named(name string, tail solve.Tail) (Mistake, error) {
	var names []string
	for _, m := range Classic(tail) {
		if m.Name == name {
			return m, nil
		}
		names = append(names, m.Name)
	}
	if name == "tail-"+tail.String() {
		return Mistake{}, fmt.Errorf("%s is no mistake under --tail %s, but %s is", name, tail, names[0])
	}
	return Mistake{}, fmt.Errorf("unknown mistake %q: want %s", name, text.List(names, "or"))
}

// CaughtBy reports whether every solution with the mistake misses a level's right answer.
func (m Mistake) CaughtBy(ctx context.Context, l level.Level, right int, opts solve.Options) (bool, error) {
	answers, err := m.Answers(ctx, l, opts)
	return err == nil && !slices.Contains(answers, right), err
}

// Solve is [solve.Solve] for callers that need an answer: giving up is [ErrGaveUp].
func Solve(ctx context.Context, l level.Level, opts solve.Options) (solve.Result, error) {
	result, err := solve.Solve(ctx, l, opts)
	if err == nil && result.Status == solve.GaveUp {
		err = ErrGaveUp
	}
	return result, err
}

// only is [Mistake.Answers] for a mistake that leaves no choice open.
func only(answer func(context.Context, level.Level, solve.Options) (int, error)) func(context.Context, level.Level, solve.Options) ([]int, error) {
	return func(ctx context.Context, l level.Level, opts solve.Options) ([]int, error) {
		steps, err := answer(ctx, l, opts)
		if err != nil {
			return nil, err
		}
		return []int{steps}, nil
	}
}

func fewestSteps(ctx context.Context, l level.Level, opts solve.Options) (int, error) {
	result, err := Solve(ctx, l, opts)
	return result.Steps, err
}

func otherTail(ctx context.Context, l level.Level, opts solve.Options) (int, error) {
	if opts.Tail == solve.TailBlocks {
		opts.Tail = solve.TailFrees
	} else {
		opts.Tail = solve.TailBlocks
	}
	return fewestSteps(ctx, l, opts)
}

// WithoutBody returns the answer for a snake of one cell.
func WithoutBody(ctx context.Context, l level.Level, opts solve.Options) (int, error) {
	l.Snake = l.Snake[:1]
	return fewestSteps(ctx, l, opts)
}

func noKeys(ctx context.Context, l level.Level, opts solve.Options) (int, error) {
	l.Relations = nil
	return fewestSteps(ctx, l, opts)
}

// keysReversed may give a bean several keys, and then it needs them all. The
// solver takes one key a bean, which gives a lower bound and often the answer.
func keysReversed(ctx context.Context, l level.Level, opts solve.Options) (int, error) {
	reversed, oneKeyEach := l, l
	reversed.Relations, oneKeyEach.Relations = nil, nil
	for _, r := range l.Relations {
		r.Key, r.Bean = r.Bean, r.Key
		reversed.Relations = append(reversed.Relations, r)
		if !slices.ContainsFunc(oneKeyEach.Relations, func(kept level.Relation) bool { return kept.Bean == r.Bean }) {
			oneKeyEach.Relations = append(oneKeyEach.Relations, r)
		}
	}
	bound, err := Solve(ctx, oneKeyEach, opts)
	if err != nil || bound.Steps < 0 || eatsKeysFirst(reversed, bound.Route) {
		return bound.Steps, err
	}
	return newFlawedSearch(ctx, reversed, opts).shortest()
}

// locksCrossable first tries without locks, which is a lower bound and often the answer.
func locksCrossable(ctx context.Context, l level.Level, opts solve.Options) (int, error) {
	unlocked := l
	unlocked.Relations = nil
	bound, err := Solve(ctx, unlocked, opts)
	if err != nil || bound.Steps < 0 || eatsKeysFirst(l, bound.Route) {
		return bound.Steps, err
	}
	s := newFlawedSearch(ctx, l, opts)
	s.crossesLocks = true
	return s.shortest()
}

func eatsKeysFirst(l level.Level, route string) bool {
	eatenAt := level.Follow(l, route).EatenAt
	return !slices.ContainsFunc(l.Relations, func(r level.Relation) bool { return eatenAt[r.Key-1] >= eatenAt[r.Bean-1] })
}

// oneBeanPerKey keeps only the last relation of each key. The key's other beans are
// then either free from the start, or locked for good.
func oneBeanPerKey(ctx context.Context, l level.Level, opts solve.Options) ([]int, error) {
	unlocks := map[int]int{}
	for _, r := range l.Relations {
		unlocks[r.Key] = r.Bean
	}
	all := len(l.Relations)
	l.Relations = slices.DeleteFunc(slices.Clone(l.Relations), func(r level.Relation) bool { return unlocks[r.Key] != r.Bean })
	answers, err := only(fewestSteps)(ctx, l, opts)
	if err == nil && len(l.Relations) < all {
		answers = append(answers, -1)
	}
	return answers, err
}

// sizeSwapped ignores the walls that are then off the board.
func sizeSwapped(ctx context.Context, l level.Level, opts solve.Options) (int, error) {
	l.Height, l.Width = l.Width, l.Height
	offBoard := func(c level.Cell) bool { return !level.OnBoard(l, c) }
	if slices.ContainsFunc(l.Snake, offBoard) || slices.ContainsFunc(l.Beans, offBoard) {
		return -1, nil
	}
	l.Walls = slices.DeleteFunc(slices.Clone(l.Walls), offBoard)
	return fewestSteps(ctx, l, opts)
}
