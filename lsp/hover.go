package lsp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"snakels/internal/edit"
	"snakels/internal/picture"
	"snakels/parse"
)

func (s *server) hover(ctx context.Context, doc *snapshot, params *protocol.HoverParams) (*protocol.Hover, error) {
	spot, ok := doc.spotAt(doc.offset(params.Position))
	if !ok {
		return nil, nil
	}
	c := &doc.file.Cases[spot.Case]
	level := picture.Sketch(c)
	at, heading, drawing := c.HeaderSpan(), "", ""
	if spot.OnLine {
		at, heading = doc.pairAt(spot).Span(), role(c, edit.Keys(level), spot.Section, spot.Line)
		drawing = picture.Ruled(level, doc.cellsAt(spot), nil)
	} else {
		s.awaitBriefly(ctx, doc.searches[spot.Case:spot.Case+1], 4*blink)
		results := s.pool.Results(doc.searches)
		heading, drawing = doc.titles(results)[spot.Case], withRoute(level, results[spot.Case].Route)
	}

	heading = fmt.Sprintf("Case %d: %s", spot.Case+1, heading)
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: "**" + heading + "**\n```text\n" + drawing + "```"}
	if formats := s.client.TextDocument.Hover.ContentFormat; len(formats) > 0 && !slices.Contains(formats, string(protocol.MarkupKindMarkdown)) {
		content = &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: heading + "\n" + drawing}
	}
	hover := &protocol.Hover{Contents: content}
	if touches(at, point(doc.offset(params.Position))) {
		hover.Range = new(doc.rangeOf(at))
	}
	return hover, nil
}

func withRoute(level parse.Level, route string) string {
	if route == "" {
		return picture.Ruled(level, nil, nil)
	}
	trace := picture.Follow(level, route)
	text := picture.Ruled(level, nil, trace.Path) + "\nbeans  " + trace.Order() + "\n"
	label := "route  "
	for part := range slices.Chunk([]byte(route), 60) {
		text, label = text+label+string(part)+"\n", strings.Repeat(" ", len(label))
	}
	return text
}

// cellsAt returns the cells that a line names: its own, or a relation's two beans.
func (doc *snapshot) cellsAt(spot edit.Spot) []parse.Cell {
	if !spot.OnLine {
		return nil
	}
	pairs := []parse.Pair{doc.pairAt(spot)}
	if spot.On(parse.Relations) {
		pairs = nil
		for _, n := range doc.pairAt(spot) {
			if beans := doc.file.Cases[spot.Case].Lines[parse.Beans]; namesBean(n, beans) {
				pairs = append(pairs, beans[n.Value-1])
			}
		}
	}
	var cells []parse.Cell
	for _, p := range pairs {
		if cell, ok := p.Cell(); ok {
			cells = append(cells, cell)
		}
	}
	return cells
}
