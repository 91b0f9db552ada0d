package lsp

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"snakels/internal/edit"
	"snakels/internal/files"
)

func (*server) caseText(_ context.Context, doc *snapshot, i int, _ *caseParams) (string, error) {
	return edit.CaseAlone(doc.file.File, i), nil
}

// copyActions returns the action that copies a case to a new file beside the document, if
// the client can create files.
func (s *server) copyActions(doc *snapshot, i int) []protocol.CodeAction {
	path := doc.diskPath()
	if path == "" || !slices.Contains(s.client.Workspace.Edit.ResourceOperations, "create") {
		return nil
	}
	stem := fmt.Sprintf("%s-case%d", strings.TrimSuffix(path, filepath.Ext(path)), i+1)
	path = stem + ".snake"
	for n := 2; files.Exists(path); n++ {
		path = fmt.Sprintf("%s-%d.snake", stem, n)
	}
	fill := &protocol.TextDocumentEdit{}
	fill.TextDocument.URI = uri.File(path)
	whole := protocol.Range{End: protocol.Position{Line: 1}} // Neovim's empty file has a line, which would stay
	fill.Edits = append(fill.Edits, &protocol.TextEdit{Range: whole, NewText: edit.CaseAlone(doc.file.File, i)})
	action := protocol.CodeAction{
		Title: fmt.Sprintf("Copy case %d to %s", i+1, filepath.Base(path)), Kind: new(protocol.CodeActionKindRefactorRewrite),
		Edit: &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{&protocol.CreateFile{Kind: "create", URI: uri.File(path)}, fill}},
	}
	if s.client.Window.ShowDocument.Support {
		action.Command = commandTarget{URI: doc.uri, Copy: string(uri.File(path))}.command(action.Title, commandShowCopy)
	}
	return []protocol.CodeAction{action}
}

// showCopy opens the new file after the edit, which some editors apply to a hidden buffer.
func (s *server) showCopy(_ context.Context, _ *snapshot, target *commandTarget) (any, error) {
	if target.Copy == "" {
		return nil, invalidParams("the copy is missing")
	}
	if !s.client.Window.ShowDocument.Support {
		return nil, requestFailed(errors.New("the client has not declared window.showDocument"))
	}
	s.tell(protocol.MethodWindowShowDocument, &protocol.ShowDocumentParams{URI: uri.URI(target.Copy), TakeFocus: new(true)})
	return nil, nil
}
