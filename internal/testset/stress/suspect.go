package stress

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"

	"snakels/internal/level"
	"snakels/internal/testset/gen"
	"snakels/internal/testset/judge"
	"snakels/internal/testset/mistake"
)

const (
	mostAnswers = 5000 // to remember: more than a default run gives
	// evidenceMemory keeps the search for a mistake's answer short. A level that
	// needs more is evidence of nothing.
	evidenceMemory = 4 << 20
)

// An answer is what the solution printed for a level.
type answer struct {
	level   level.Level
	printed string
}

func (t *Test) remember(levels []level.Level, o judge.Outcome) {
	if words := o.Words(); o.Fault == "" && len(words) == len(levels) {
		for i, l := range levels {
			t.answered = append(t.answered, answer{l, words[i]})
		}
		t.answered = t.answered[max(0, len(t.answered)-mostAnswers):]
	}
}

// Suspects lists the classic mistakes that would explain a shrunk failure. On a tiny
// level several do by chance, so a mistake must also give every other answer that the
// solution gave, and those that it gives to levels made to catch the mistake.
func (t *Test) Suspects(ctx context.Context, shrunk *Trial) ([]mistake.Mistake, error) {
	words := shrunk.Words()
	if shrunk.Fault != judge.WrongAnswer || shrunk.Unread || len(shrunk.Levels) != 1 || len(words) != 1 { // a classic mistake shows in one case alone
		return nil, nil
	}
	var suspects []mistake.Mistake
	for _, m := range mistake.Classic(t.Options.Tail) {
		if fits, _ := t.fits(ctx, m, answer{shrunk.Levels[0], words[0]}); fits {
			suspects = append(suspects, m)
		}
	}
	for _, m := range suspects {
		if err := t.probe(ctx, m); err != nil && !errors.Is(err, mistake.ErrGaveUp) {
			return nil, err
		}
	}
	return slices.DeleteFunc(suspects, func(m mistake.Mistake) bool {
		return slices.ContainsFunc(t.answered, func(a answer) bool {
			fits, known := t.fits(ctx, m, a)
			return known && !fits
		})
	}), ctx.Err()
}

// probe gets more answers from the solution: to levels that catch a mistake, and to others.
func (t *Test) probe(ctx context.Context, m mistake.Mistake) error {
	f := t.newFile(ctx, 0)
	f.seek(5, func(r *gen.Request) { r.Catch = []string{m.Name} })
	for range 5 {
		f.mixed(5)
	}
	if f.err != nil {
		return f.err
	}
	_, err := t.Try(ctx, f.levels)
	return err
}

func (t *Test) fits(ctx context.Context, m mistake.Mistake, a answer) (fits, known bool) {
	opts := t.Options
	opts.Memory = evidenceMemory
	answers, err := m.Answers(ctx, a.level, opts)
	return slices.ContainsFunc(answers, func(steps int) bool { return strconv.Itoa(steps) == a.printed }), err == nil
}

var header = regexp.MustCompile(`(?m)^(\d+ \d+) (\d+ \d+) (\d+ \d+)$`)

// NeedsSplitHeaders reports whether a crash on the plain layout goes away once each
// header is on three lines, as in the judge's sample.
func (t *Test) NeedsSplitHeaders(ctx context.Context, shrunk *Trial) bool {
	if shrunk.Fault != judge.Crash {
		return false
	}
	split, err := t.Judge(ctx, header.ReplaceAllString(shrunk.Text, "$1\n$2\n$3"), shrunk.Levels, shrunk.Right)
	return err == nil && split.Fault == ""
}
