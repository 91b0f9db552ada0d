package lsp

import (
	"context"
	"fmt"
	"time"

	"go.lsp.dev/protocol"

	"snakels/internal/edit"
	"snakels/internal/picture"
	"snakels/internal/pool"
	"snakels/parse"
)

var headerLabels = [6]string{"H:", "W:", "L:", "K:", "R:", "N:"}

func (s *server) inlayHints(ctx context.Context, doc *snapshot, params *protocol.InlayHintParams) ([]protocol.InlayHint, error) {
	visible := doc.span(params.Range)
	hints := []protocol.InlayHint{}
	before := func(n parse.Number, label string) {
		if doc.settings.hintHeader && n.Start < n.End && touches(point(n.Start), visible) {
			hints = append(hints, protocol.InlayHint{
				Position: doc.position(n.Start), Label: protocol.String(label), Kind: protocol.InlayHintKindParameter, PaddingRight: new(true),
			})
		}
	}
	after := func(offset int, label string) {
		if touches(point(offset), visible) {
			hints = append(hints, protocol.InlayHint{Position: doc.position(offset), Label: protocol.String(label), PaddingLeft: new(true)})
		}
	}

	var titles []string
	if doc.settings.hintAnswers {
		patience := blink
		if !s.client.Workspace.InlayHint.Refresh {
			patience = time.Second // this reply is all that it will get, but the other hints wait too
		}
		var shown []*pool.Search
		for i, search := range doc.searches {
			if touches(doc.file.Cases[i].HeaderSpan(), visible) {
				shown = append(shown, search)
			}
		}
		s.awaitBriefly(ctx, shown, patience)
		titles = doc.titles(s.pool.Results(doc.searches))
	}
	before(doc.file.Count, "T:")
	for i := range doc.file.Cases {
		c := &doc.file.Cases[i]
		if !touches(c.Span, visible) {
			continue
		}
		for j, n := range c.Header {
			before(n, headerLabels[j])
		}
		if titles != nil {
			after(c.HeaderSpan().End, titles[i])
		}
		if doc.settings.hintRoles {
			keys := edit.Keys(picture.Sketch(c))
			for section, pairs := range c.Lines {
				for j, p := range pairs {
					after(p.Span().End, role(c, keys, parse.Section(section), j))
				}
			}
		}
	}
	return hints, nil
}

// role says what line i of a section is.
func role(c *parse.Case, keys map[int]int, section parse.Section, i int) string {
	p := c.Lines[section][i]
	switch _, complete := p.Cell(); {
	case section == parse.Snake && i == 0:
		return "head"
	case section == parse.Snake && i == len(c.Lines[section])-1:
		return "tail"
	case section == parse.Snake:
		return fmt.Sprint("segment ", i+1)
	case section == parse.Beans && keys[i+1] != 0:
		return fmt.Sprintf("bean %d, locked by %d", i+1, keys[i+1])
	case section == parse.Beans:
		return fmt.Sprint("bean ", i+1)
	case section == parse.Relations && complete:
		return fmt.Sprintf("%d unlocks %d", p[0].Value, p[1].Value)
	case section == parse.Relations:
		return "relation"
	}
	return "wall"
}
