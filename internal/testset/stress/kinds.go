package stress

import (
	"context"
	"math"

	"snakels/internal/base/limit"
	"snakels/internal/testset/gen"
	"snakels/internal/testset/mistake"
	"snakels/parse"
)

// round lists the kinds of file, which the runs take in turn. What chance would
// seldom draw is sought, so that every seed has it.
var round = []func(*file){
	tiny, small, edges, tightRooms, basicMistakes, small, noSolution, manyBeans, longSnakeMistakes, mixed,
	longAnswers, alone, tightRooms, everyLimit, mixed, edges, manyBeans, alone, tightRooms, mixed,
}

// heavyEvery so many runs, the file is one on which a plain search needs seconds.
const heavyEvery = 300

// file depends on the seed and the run, but not on how many runs there are.
func (t *Test) file(ctx context.Context, run int) ([]parse.Level, error) {
	f := t.newFile(ctx, run)
	if run%heavyEvery == 0 {
		heavy(f)
	} else {
		round[(run-1)%len(round)](f)
	}
	return f.levels, f.err
}

func tiny(f *file)  { f.mixed(4) }
func alone(f *file) { f.mixed(limit.JudgeSide) }
func small(f *file) { f.fill(func() { f.mixed(5) }) }
func mixed(f *file) { f.fill(func() { f.mixed(min(6+f.run/4, limit.JudgeSide)) }) }

func edges(f *file) {
	const side = limit.JudgeSide
	for _, edge := range []func(*gen.Request){
		func(r *gen.Request) { r.Beans = 0 },
		func(r *gen.Request) { r.Length = 1 },
		func(r *gen.Request) { r.Length = 2 },
		func(r *gen.Request) { r.Height, r.Width, r.Length, r.Density = 1, side, 1, 0 },
		func(r *gen.Request) { r.Height, r.Width, r.Length, r.Density = side, 1, 1, 0 },
		func(r *gen.Request) { r.Height, r.Width, r.Beans, r.Density = 1, side, 1, 0 },
		func(r *gen.Request) { r.Height, r.Width, r.Length, r.Beans = 1, 1, 1, 0 },
		func(r *gen.Request) { r.Height, r.Width, r.Length, r.Relations, r.Density = side, side, 1, 0, 0 },
		func(r *gen.Request) { r.Height, r.Width, r.Length, r.Beans, r.Density = side, side, 1, 0, 99 },
		func(r *gen.Request) { r.Height, r.Width, r.Length, r.MaxSteps = 2, 2, 2, 1 },
	} {
		f.seek(1, func(r *gen.Request) {
			r.Height, r.Width, r.Length = f.between(4, 6), f.between(4, 6), 3
			edge(r)
		})
	}
	f.rng.Shuffle(len(f.levels), func(i, j int) { f.levels[i], f.levels[j] = f.levels[j], f.levels[i] })
}

func tightRooms(f *file) {
	f.fill(func() {
		f.seek(1, func(r *gen.Request) {
			r.Height, r.Width, r.Length, r.Beans = f.between(3, 5), f.between(4, 5), min(f.between(5, 10), limit.JudgeSnake), f.between(2, 3)
			r.Density = f.between(0, r.Height*r.Width-10)
		})
	})
}

func basicMistakes(f *file) {
	for _, m := range mistake.Basic(f.opts.Tail) {
		f.seek(1, func(r *gen.Request) { r.Catch = m.Name })
	}
}

func longSnakeMistakes(f *file) {
	f.seek(2, func(r *gen.Request) { r.Catch = mistake.ShortVisited.Name })
	f.seek(6, func(r *gen.Request) { r.Catch = mistake.ShortBody.Name })
}

// noSolution puts a solvable case after each -1, to show what an early return leaves behind.
func noSolution(f *file) {
	for _, reason := range gen.Reasons {
		for _, answer := range []string{reason, gen.Solvable} {
			f.seek(1, func(r *gen.Request) {
				r.Height, r.Width, r.Length, r.Beans, r.Answer = f.between(4, 6), f.between(4, 6), f.between(3, 5), f.between(2, 4), answer
			})
		}
	}
	f.seek(1, func(r *gen.Request) {
		r.Beans, r.Relations, r.Answer = limit.JudgeBeans, limit.JudgeBeans, gen.Unsolvable
	})
}

func manyBeans(f *file) {
	f.fill(func() {
		f.seek(1, func(r *gen.Request) {
			r.Height, r.Width, r.Length, r.Beans = f.between(4, 6), f.between(4, 6), f.between(1, 4), limit.JudgeBeans
			r.Relations = f.between(0, r.Beans-1)
		})
	})
}

// longAnswers has a short snake too: it can turn anywhere, so its answers get longest.
func longAnswers(f *file) {
	for _, want := range []struct{ length, steps int }{{limit.JudgeSnake, gen.LongAnswer}, {1, 2 * gen.LongAnswer}} {
		f.seek(1, func(r *gen.Request) {
			narrowMaze(r)
			r.Length, r.MinSteps, r.MaxSteps = want.length, want.steps, math.MaxInt
			if want.length == 1 {
				r.Density = 50 // which leaves no loop
			}
		})
	}
}

func everyLimit(f *file) {
	f.seek(2, narrowMaze)
	f.fill(func() {
		f.seek(1, func(r *gen.Request) {
			r.Height, r.Width, r.Length, r.Beans = limit.JudgeSide, limit.JudgeSide, f.between(1, 3), 2
		})
	})
}

func heavy(f *file) {
	f.seek(1, func(r *gen.Request) {
		largest(r)
		r.Relations, r.Density = 3, 15
	})
}

// narrowMaze leaves a plain search few states at the judge's limits.
func narrowMaze(r *gen.Request) {
	largest(r)
	r.Style, r.Density, r.Relations = "maze", 44, limit.JudgeBeans-1
}

func largest(r *gen.Request) {
	r.Height, r.Width, r.Length, r.Beans = limit.JudgeSide, limit.JudgeSide, limit.JudgeSnake, limit.JudgeBeans
}
