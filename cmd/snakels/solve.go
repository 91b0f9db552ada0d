package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"snakels/internal/answer"
	"snakels/internal/detect"
	"snakels/solve"
)

type solver struct {
	opts                      solve.Options
	json, route, write, force bool
	answerFiles               map[string]string // for --write: each answer file met, and its input
	entries                   []answer.Entry
}

func solveCommand() *cobra.Command {
	s := solver{answerFiles: map[string]string{}}
	cmd := &cobra.Command{
		Use:   "solve [PATH...]",
		Short: "Print each case's fewest steps, as the judge expects them",
		Long:  "Print each case's fewest steps, as the judge expects them. A file with an error,\nor with a case whose search gives up, gets none of its answers.",
		RunE:  func(cmd *cobra.Command, args []string) error { return s.run(cmd.Context(), orStdin(args)) },
	}
	searchFlags(cmd, &s.opts)
	flags := cmd.Flags()
	flags.TextVar(&s.opts.Engine, "engine", solve.EngineFast, "the `search` to use: fast, or bfs, the plain reference")
	flags.BoolVar(&s.json, "json", false, "print one JSON array, with every case's status, route and reason")
	flags.BoolVar(&s.route, "route", false, "print a shortest route after each answer")
	flags.BoolVar(&s.write, "write", false, "make the missing answer files, instead of printing")
	flags.BoolVar(&s.force, "force", false, "with --write, also replace answer files that differ")
	cmd.MarkFlagsMutuallyExclusive("route", "write")
	return cmd
}

func (s *solver) run(ctx context.Context, paths []string) error {
	if s.force && !s.write {
		return errors.New("--force goes with --write")
	}
	gravest := selection{rewriting: s.write}.each(paths, func(in input) error { return s.solve(ctx, in) })
	if s.json {
		gravest = emitEntries(s.entries, gravest)
	}
	return gravest.err()
}

func (s *solver) solve(ctx context.Context, in input) error {
	if !s.write { // a picture has no answer file
		in = in.orPicture()
	}
	invalid := in.requireValid()
	if invalid != nil && !s.json {
		return invalid
	}
	results, err := in.search(ctx, s.opts, s.json)
	if err != nil {
		return err
	}
	if s.json {
		for i, r := range results {
			s.entries = append(s.entries, answer.NewEntry(in.name, i+1, r))
		}
	}
	switch err := cmp.Or(invalid, in.noteGaveUp(results)); {
	case err != nil:
		return err
	case s.write:
		return s.writeAnswers(in, results)
	case s.json:
		return nil
	case s.route:
		return emit(withRoutes(results))
	}
	return emit(answer.Text(results))
}

func withRoutes(results []solve.Result) string {
	var b strings.Builder
	for _, r := range results {
		fmt.Fprintln(&b, strings.TrimSpace(fmt.Sprint(r.Steps, " ", r.Route)))
	}
	return b.String()
}

func (s *solver) writeAnswers(in input, results []solve.Result) error {
	stored, err := answer.Find(in.name)
	if err != nil {
		return err
	}
	stale := stored.Stale(results)
	switch {
	case len(in.Cases) == 0 && (len(stale) > 0 || !answer.NamedAsInput(in.name) && !detect.Named(in.name)):
		return fault("%s gets no answer file: a lone 0 may be an answer itself, or another problem's input", in.name)
	case stored == nil || stored.Foreign:
	case cmp.Or(s.answerFiles[stored.Path], in.name) != in.name:
		return fault("%s gets no answer file: %s is that of %s", in.name, stored.Path, s.answerFiles[stored.Path])
	default:
		if s.answerFiles[stored.Path] = in.name; len(stale) > 0 && !s.force {
			return fault("%s differs from the answers of %s; --force replaces it", stale[0], in.name)
		}
	}
	defer guardWrites()()
	paths, err := answer.Write(in.name, stored, results)
	for _, path := range paths {
		s.answerFiles[path] = in.name
		note("wrote %s", path)
	}
	if errors.Is(err, answer.ErrNameTaken) {
		return fault("%v", err)
	}
	return err
}
