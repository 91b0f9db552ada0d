package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"snakels/parse"
)

func namesBean(n parse.Number, beans []parse.Pair) bool {
	return n.Valid && 1 <= n.Value && n.Value <= len(beans)
}

// beanAt returns the bean, counted from 1, whose line or whose number in a
// relation is at a position. It returns 0 if there is none.
func (doc *snapshot) beanAt(position protocol.Position) (c *parse.Case, bean int) {
	offset := doc.offset(position)
	spot, ok := doc.spotAt(offset)
	if !ok {
		return nil, 0
	}
	c = &doc.file.Cases[spot.Case]
	if spot.On(parse.Beans) {
		return c, spot.Line + 1
	}
	if spot.On(parse.Relations) {
		p := doc.pairAt(spot)
		n := p[0]
		if offset >= p[1].Start {
			n = p[1]
		}
		if namesBean(n, c.Lines[parse.Beans]) {
			return c, n.Value
		}
	}
	return nil, 0
}

func (*server) definition(_ context.Context, doc *snapshot, params *protocol.DefinitionParams) ([]protocol.Location, error) {
	c, bean := doc.beanAt(params.Position)
	if bean == 0 {
		return []protocol.Location{}, nil
	}
	return []protocol.Location{doc.location(c.Lines[parse.Beans][bean-1].Span())}, nil
}

func (*server) references(_ context.Context, doc *snapshot, params *protocol.ReferenceParams) ([]protocol.Location, error) {
	found := []protocol.Location{}
	c, bean := doc.beanAt(params.Position)
	if bean == 0 {
		return found, nil
	}
	if params.Context.IncludeDeclaration {
		found = append(found, doc.location(c.Lines[parse.Beans][bean-1].Span()))
	}
	for _, relation := range c.Lines[parse.Relations] {
		for _, n := range relation {
			if n.Valid && n.Value == bean {
				found = append(found, doc.location(n.Span))
			}
		}
	}
	return found, nil
}
