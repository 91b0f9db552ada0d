package stress

import (
	"context"
	"math"
	"math/rand/v2"

	"snakels/internal/level"
	"snakels/internal/testset/gen"
	"snakels/internal/testset/mistake"
	"snakels/solve"
)

// A file collects the levels of one run. After an error, adding to it does nothing.
type file struct {
	ctx    context.Context
	rng    *rand.Rand
	opts   solve.Options
	loose  bool
	run    int
	levels []level.Level
	err    error
}

func (t *Test) newFile(ctx context.Context, run int) *file {
	return &file{ctx: ctx, rng: rand.New(rand.NewPCG(t.Seed, uint64(run))), opts: t.Options, loose: t.Loose, run: run}
}

// seek adds levels that meet a request, after change has edited the default one.
func (f *file) seek(count int, change func(*gen.Request)) {
	if f.err != nil {
		return
	}
	r := gen.NewRequest()
	change(&r)
	levels, err := gen.Levels(f.ctx, r, f.rng.Uint64(), count, f.opts, nil)
	f.levels, f.err = append(f.levels, levels...), err
}

// fill calls add until the file has as many cases as the judge allows.
func (f *file) fill(add func()) {
	for len(f.levels) < level.JudgeCases && f.err == nil {
		add()
	}
}

// mixed adds a level of any sizes and style that a plain search does quickly. Most
// have a solution, since a wrong program often gets -1 right.
func (f *file) mixed(side int) {
	mostStates := 50_000.0
	if f.run > 100 { // the first runs are the quick look
		mostStates *= 10
	}
	for f.err == nil {
		r := gen.NewRequest()
		r.Height, r.Width, r.Length, r.Beans = f.upTo(side), f.upTo(side), f.upTo(level.JudgeSnake), f.upTo(level.JudgeBeans)
		r.Relations, r.Answer, r.Loose = f.rng.IntN(r.Beans), gen.AnyAnswer, f.loose && f.rng.IntN(2) == 0
		if min(r.Height, r.Width) >= 5 {
			r.Style = gen.Styles[f.rng.IntN(len(gen.Styles))]
		}
		if roughStates(r) > mostStates {
			continue
		}
		l, ok := gen.Random(f.rng, r)
		if !ok {
			continue
		}
		var result solve.Result
		if result, f.err = mistake.Solve(f.ctx, l, f.opts); result.Steps >= 0 || f.rng.IntN(3) == 0 {
			f.levels = append(f.levels, l)
			return
		}
	}
}

// roughStates multiplies the head's cells, the sets of eaten beans and the body's shapes.
func roughStates(r gen.Request) float64 {
	return float64(r.Height*r.Width) * math.Pow(2, float64(r.Beans)) * math.Pow(3, float64(r.Length-1))
}

// upTo favours the top of the range, the only place where a short array shows.
func (f *file) upTo(most int) int {
	if f.rng.IntN(4) == 0 {
		return most
	}
	return f.between(1, most)
}

func (f *file) between(least, most int) int { return least + f.rng.IntN(most-least+1) }
