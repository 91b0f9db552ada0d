package ide_test

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"snakels/internal/ide"
	"snakels/internal/level"
	"snakels/internal/schedule"
	"snakels/internal/whatif"
	"snakels/solve"
)

func init() {
	features["board"] = func(_ *testing.T, p place) string {
		b := p.board()
		var parts []string
		for _, item := range append(b.Snake, b.Beans...) {
			parts = append(parts, fmt.Sprint(item.Glyph, item.Cell))
			if item.Key+item.EatenAt > 0 {
				parts = append(parts, fmt.Sprintf("(key %d, step %d)", item.Key, item.EatenAt))
			}
		}
		for _, item := range b.Walls {
			parts = append(parts, fmt.Sprint("#", item.Cell))
		}
		return fmt.Sprintf("%d×%d:%s", b.Height, b.Width, strings.Join(parts, " "))
	}
	features["cursor"] = func(_ *testing.T, p place) string { return fmt.Sprint(p.board().Cursor) }
	features["blame"] = func(_ *testing.T, p place) string { return fmt.Sprint(p.board().Answer.Blame) }
	features["problems"] = func(_ *testing.T, p place) string {
		var all []string
		for _, problem := range p.board().Problems {
			all = append(all, fmt.Sprint(problem.Code, problem.Cells))
		}
		return strings.Join(all, " ")
	}
	features["hover"] = func(t *testing.T, p place) string {
		spot, _ := p.SpotAt(p.offset)
		h := p.Hover(p.offset, spot, p.answers[spot.Case])
		if l, ok := p.Without(spot); ok {
			h.TellWithout(p.answers[spot.Case], solved(t, l))
		}
		return strings.Join(append([]string{h.Heading}, h.Notes...), "\n")
	}
	features["play"] = func(t *testing.T, p place) string { return p.play(t).Message }
	features["hint"] = func(t *testing.T, p place) string {
		play := p.play(t)
		play.Hint(solved(t, play.Rest()))
		return play.Message
	}
	features["map"] = func(t *testing.T, p place) string {
		l, a := p.level()
		bean, _ := strconv.Atoi(p.arg) // none is the wall map
		m := whatif.New(l, a.Result, bean)
		err := m.Fill(t.Context(), func(ctx context.Context, n int, search whatif.Search) error {
			_, err := schedule.Each(ctx, n, solve.Options{}, search)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		var labels []string
		for _, o := range m.View().Cells {
			labels = append(labels, m.View().Label(o))
		}
		return strings.Join(labels, " ") + "; " + m.View().Title()
	}
}

func (p place) board() ide.Board {
	spot, _ := p.SpotAt(p.offset)
	return p.Board(spot, p.answers[spot.Case])
}

func (p place) level() (level.Level, ide.Answer) {
	spot, _ := p.SpotAt(p.offset)
	return *p.Cases[spot.Case].Level, p.answers[spot.Case]
}

// play takes the route so far and, after a +, the new moves.
func (p place) play(t *testing.T) ide.Play {
	l, a := p.level()
	route, moves, _ := strings.Cut(p.arg, "+")
	play, err := ide.Played(l, solve.TailBlocks, a, route, moves)
	if err != nil {
		t.Fatal(err)
	}
	return play
}

func solved(t *testing.T, l level.Level) solve.Result {
	r, err := solve.Solve(t.Context(), l, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAnUnfinishedSearchIsNeverShownAsAnAnswer(t *testing.T) {
	l := level.Level{Height: 1, Width: 3, Snake: []level.Cell{{Row: 1, Col: 1}}, Beans: []level.Cell{{Row: 1, Col: 3}}}
	gaveUp := solve.Result{Status: solve.GaveUp, AtLeast: 1}
	won, _ := ide.Played(l, solve.TailBlocks, ide.Answer{Result: gaveUp}, "R", "R")
	hinted, _ := ide.Played(l, solve.TailBlocks, ide.Answer{}, "", "")
	hinted.Hint(gaveUp)
	var short, late ide.Hover
	short.TellWithout(ide.Answer{}, gaveUp)
	late.TellWithout(ide.Answer{}, solve.Result{})
	for want, got := range map[string]string{
		"2 steps; the best is not known yet":        won.Message,
		"at least 1 step left (the search gave up)": hinted.Message,
		"Without it: at least 1 step (gave up)":     short.Notes[0],
		"Without it: not found in time":             late.Notes[0],
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
