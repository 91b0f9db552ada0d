package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"

	"github.com/spf13/cobra"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testset/gen"
	"snakels/internal/testset/mistake"
	"snakels/solve"
)

type generator struct {
	opts    solve.Options
	request gen.Request
	seed    uint64
	cases   int
	out     outputFile
}

func genCommand() *cobra.Command {
	g := generator{request: gen.NewRequest(), cases: 1}
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Make a random level file within the judge's limits",
		Long:  "Make a random level file within the judge's limits. The same flags give the same\nfile on every machine. A size that is not given is picked anew for each case.",
		Example: "  snakels gen --seed 7 --cases 10 --style maze --min-steps 60 -o maze.in\n" +
			"  snakels gen --puzzle --cases 10 --min-steps 15 --max-steps 25 -o puzzles.snake\n" +
			"  snakels gen --catch tail-frees | snakels draw",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return g.run(cmd.Context()) },
	}
	r, flags := &g.request, cmd.Flags()
	flags.SortFlags = false
	flags.Uint64Var(&g.seed, "seed", 1, "another `N` gives another file")
	flags.Var(bounded{&g.cases, 1, level.JudgeCases}, "cases", "cases in the file")
	flags.Var(bounded{&r.Height, 1, level.JudgeSide}, "height", "rows of the board")
	flags.Var(bounded{&r.Width, 1, level.JudgeSide}, "width", "columns of the board")
	flags.Var(bounded{&r.Length, 1, level.JudgeSnake}, "length", "cells of the snake")
	flags.Var(bounded{&r.Beans, 0, level.JudgeBeans}, "beans", "beans on the board")
	flags.Var(bounded{&r.Relations, 0, level.JudgeBeans}, "relations", "beans that have a key")
	flags.Var(bounded{&r.Density, 0, 99}, "density", "percent of the board that is walls")
	flags.StringVar(&r.Style, "style", r.Style, "the walls' `style`: open, maze or pockets")
	flags.StringVar(&r.Answer, "answer", r.Answer, "the `kind`: solvable, unsolvable, any, or a reason for -1:\nkey-cycle, walled-off, locked-out or no-room")
	flags.Var(bounded{&r.MinSteps, 0, math.MaxInt32}, "min-steps", "the least answer")
	flags.Var(bounded{&r.MaxSteps, 0, math.MaxInt32}, "max-steps", "the greatest answer")
	flags.StringSliceVar(&r.Catch, "catch", nil, "make small levels that expose these `mistakes`, with commas\nbetween: tail-frees, no-body, no-keys, keys-reversed,\nlocks-crossable, nearest-bean-first, size-swapped,\nhead-visited, one-bean-per-key, short-body, short-visited")
	flags.BoolVar(&r.Puzzle, "puzzle", false, "make only tight levels with a key; sizes left out are small")
	flags.BoolVar(&r.Loose, "loose", false, "repeat a relation and put a bean under the snake")
	outputFlag(cmd, &g.out)
	searchFlags(cmd, &g.opts)
	return cmd
}

func (g *generator) run(ctx context.Context) error {
	if err := g.out.check(); err != nil { // before the search, which may be long
		return err
	}
	var made, tries atomic.Int64
	ctx, stop := withProgress(ctx, func() string {
		return fmt.Sprintf("%d of %d cases made after %d tries (Ctrl-C stops)", made.Load(), g.cases, tries.Load())
	})
	levels, err := gen.Levels(ctx, g.request, g.seed, g.cases, g.opts, func(n int) {
		made.Store(int64(n))
		tries.Add(1)
	})
	stop()
	if errors.Is(err, mistake.ErrGaveUp) {
		return gaveUp("%v", err)
	}
	if err != nil {
		return err
	}
	return g.out.emit(format.File(levels...))
}
