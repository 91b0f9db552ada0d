package lsp

import (
	"cmp"
	"context"
	"fmt"

	"go.lsp.dev/protocol"
)

// completion marks its list incomplete, so that an editor asks again at the next digit
// and is left with nothing to insert.
func (s *server) completion(_ context.Context, doc *snapshot, params *positionParams) (*protocol.CompletionList, error) {
	if !doc.served {
		return nil, nil
	}
	list := &protocol.CompletionList{IsIncomplete: true, Items: []protocol.CompletionItem{}}
	for i, c := range doc.file.Completions(doc.offset(params.Position)) {
		edit := &protocol.TextEdit{Range: doc.rangeOf(c.Edit.Span), NewText: c.Edit.NewText}
		item := protocol.CompletionItem{
			Label: c.Label, Detail: protocol.NewOptional(c.Detail), Kind: protocol.CompletionItemKindValue,
			SortText: protocol.NewOptional(fmt.Sprintf("%02d", i)), TextEdit: edit, AdditionalTextEdits: doc.textEdits(c.Also),
		}
		if c.Snippet != "" {
			item.Kind = protocol.CompletionItemKindSnippet
		}
		if s.client.TextDocument.Completion.Item.Snippets { // also for a cell: Neovim 0.11 cuts plain text at a space
			item.InsertTextFormat, edit.NewText = protocol.InsertTextFormatSnippet, cmp.Or(c.Snippet, edit.NewText)
		}
		list.Items = append(list.Items, item)
	}
	return list, nil
}
