package stress

import (
	"context"

	"snakels/internal/level"
	"snakels/internal/testset/gen"
	"snakels/internal/testset/mistake"
)

// round lists the kinds of file, which the runs take in turn. Levels that are rare
// at random are generated on purpose, so that every seed has them.
var round = []func(*file){
	tiny, small, edges, tightRooms, basicMistakes, small, noSolution, manyBeans, longSnakeMistakes, mixed,
	longAnswers, alone, tightRooms, everyLimit, mixed, edges, manyBeans, roomy, tightRooms, mixed,
}

// heavyEvery is the number of runs between files on which a plain search visits over a million states.
const heavyEvery = 300

// file depends on the seed and the run, but not on how many runs there are.
func (t *Test) file(ctx context.Context, run int) ([]level.Level, error) {
	f := t.newFile(ctx, run)
	if run%heavyEvery == 0 {
		heavy(f)
	} else {
		round[(run-1)%len(round)](f)
	}
	return f.levels, f.err
}

func tiny(f *file)  { f.mixed(4) }
func alone(f *file) { f.mixed(level.JudgeSide) }
func small(f *file) { f.fill(func() { f.mixed(5) }) }
func mixed(f *file) { f.fill(func() { f.mixed(min(6+f.run/4, level.JudgeSide)) }) }

func edges(f *file) {
	const side = level.JudgeSide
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
			r.Height, r.Width, r.Length, r.Beans = f.between(3, 5), f.between(4, 5), min(f.between(5, 10), level.JudgeSnake), f.between(2, 4)
			r.Relations, r.Density = r.Beans-1, f.between(0, r.Height*r.Width-10)
		})
	})
}

func basicMistakes(f *file) {
	for _, m := range mistake.Basic(f.opts.Tail) {
		f.seek(1, func(r *gen.Request) { r.Catch = []string{m.Name} })
	}
}

func longSnakeMistakes(f *file) {
	f.seek(2, func(r *gen.Request) { r.Catch = []string{mistake.ShortVisited.Name} })
	f.seek(6, func(r *gen.Request) { r.Catch = []string{mistake.ShortBody.Name} })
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
		r.Height, r.Width, r.Beans, r.Relations, r.Answer = 6, 6, level.JudgeBeans, level.JudgeBeans, gen.Unsolvable
	})
}

func manyBeans(f *file) {
	f.fill(func() {
		f.seek(1, func(r *gen.Request) {
			r.Height, r.Width, r.Length, r.Beans = f.between(4, 6), f.between(4, 6), f.between(1, 4), level.JudgeBeans
			r.Relations = f.between(0, r.Beans-1)
		})
	})
}

func longAnswers(f *file) {
	f.seek(1, func(r *gen.Request) {
		narrowMaze(r)
		r.MinSteps = 260 // a few more than a byte holds
	})
	f.levels = append(f.levels, corridor())
}

// corridor winds over the whole board. Its beans lie at either end in turn, each the
// key of the next, so a snake of one goes to and fro for well over 1,000 steps.
func corridor() level.Level {
	const side = level.JudgeSide
	l := level.Level{Height: side, Width: side, Snake: []level.Cell{{Row: 1, Col: side}}}
	for row := 2; row <= side; row += 2 {
		for col := 1; col < side; col++ { // the gap is on the right and the left in turn
			l.Walls = append(l.Walls, level.Cell{Row: row, Col: col + 1 - row/2%2})
		}
	}
	for bean := 1; bean <= level.JudgeBeans; bean++ {
		l.Beans = append(l.Beans, level.Cell{Row: 1 + bean%2*(side-2), Col: level.JudgeBeans + 1 - bean})
		if bean > 1 {
			l.Relations = append(l.Relations, level.Relation{Key: bean - 1, Bean: bean})
		}
	}
	return l
}

func everyLimit(f *file) {
	const side = level.JudgeSide
	f.seek(2, narrowMaze)
	f.levels = append(f.levels, level.Level{
		Height: side, Width: side, Snake: []level.Cell{{Row: f.between(2, side-1), Col: f.between(1, side)}},
		Beans: []level.Cell{{Row: 1, Col: 1}, {Row: 1, Col: side}, {Row: side, Col: 1}, {Row: side, Col: side}},
	})
	f.fill(func() {
		f.seek(1, func(r *gen.Request) { r.Height, r.Width, r.Length, r.Beans = side, side, f.between(1, 3), 2 })
	})
}

// roomy fills a short queue: a plain search visits over 100,000 states.
func roomy(f *file) {
	f.seek(1, func(r *gen.Request) {
		r.Height, r.Width, r.Length, r.Beans, r.Relations, r.Density = 17, 17, 2, level.JudgeBeans, 0, 0
		r.MinSteps = 56 // with beans close together the search would end early
	})
}

func heavy(f *file) {
	f.seek(1, func(r *gen.Request) {
		largest(r)
		r.Relations, r.Density = 5, 20
	})
}

// narrowMaze leaves a plain search few states at the judge's limits.
func narrowMaze(r *gen.Request) {
	largest(r)
	r.Style, r.Density, r.Relations = "maze", 44, level.JudgeBeans-1
}

func largest(r *gen.Request) {
	r.Height, r.Width, r.Length, r.Beans = level.JudgeSide, level.JudgeSide, level.JudgeSnake, level.JudgeBeans
}
