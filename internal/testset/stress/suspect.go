package stress

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"snakels/internal/base/limit"
	"snakels/internal/testset/gen"
	"snakels/internal/testset/mistake"
	"snakels/parse"
)

// Suspects lists the classic mistakes that would explain a shrunk failure. On a tiny level
// several do by chance, so the solution also gets a file made to catch each. To pass
// it clears the mistake, and to fail it just as the mistake would confirms it.
func (t Test) Suspects(ctx context.Context, f *Failure) ([]mistake.Mistake, error) {
	if len(f.Levels) > 1 { // a classic mistake shows in one case alone
		return nil, nil
	}
	var possible, confirmed []mistake.Mistake
	for _, m := range mistake.Classic(t.Options.Tail) {
		if !t.explains(ctx, m, f) {
			continue
		}
		switch probe, err := t.probe(ctx, m); {
		case errors.Is(err, mistake.ErrGaveUp):
			possible = append(possible, m)
		case err != nil:
			return nil, err
		case probe == nil:
		case t.explains(ctx, m, probe):
			confirmed = append(confirmed, m)
		default:
			possible = append(possible, m)
		}
	}
	if len(confirmed) > 0 {
		return confirmed, ctx.Err()
	}
	return possible, ctx.Err()
}

func (t Test) probe(ctx context.Context, m mistake.Mistake) (*Failure, error) {
	r := gen.NewRequest()
	r.Catch = m.Name
	levels, err := gen.Levels(ctx, r, t.Seed, limit.JudgeCases, t.Options, nil)
	if err != nil {
		return nil, err
	}
	return t.try(ctx, levels)
}

// explains reports whether a mistake is known to give just what the solution printed.
func (t Test) explains(ctx context.Context, m mistake.Mistake, f *Failure) bool {
	return f.Fault == WrongAnswer && slices.EqualFunc(f.Levels, strings.Fields(f.Stdout), func(l parse.Level, printed string) bool {
		answers, err := m.Answers(ctx, l, t.Options)
		return err == nil && slices.ContainsFunc(answers, func(steps int) bool { return strconv.Itoa(steps) == printed })
	})
}
