package lsp

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"snakels/internal/edit"
)

func (*server) caseText(_ context.Context, doc *snapshot, params *caseParams) (string, error) {
	i, err := doc.caseIndex(*params)
	if err != nil {
		return "", err
	}
	return edit.CaseAlone(doc.file.File, i), nil
}

// copyActions has the editor create a file beside the document, if it can.
func (s *server) copyActions(doc *snapshot, i int) []protocol.CodeAction {
	path := doc.diskPath()
	if path == "" || !slices.Contains(s.client.Workspace.Edit.ResourceOperations, "create") {
		return nil
	}
	path = unusedName(fmt.Sprintf("%s-case%d", strings.TrimSuffix(path, filepath.Ext(path)), i+1))
	fill := &protocol.TextDocumentEdit{}
	fill.TextDocument.URI = uri.File(path)
	fill.Edits = append(fill.Edits, &protocol.TextEdit{NewText: edit.CaseAlone(doc.file.File, i)})
	return []protocol.CodeAction{{
		Title: fmt.Sprintf("Copy case %d to %s", i+1, filepath.Base(path)), Kind: new(protocol.CodeActionKindRefactorRewrite),
		Edit: &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{&protocol.CreateFile{Kind: "create", URI: uri.File(path)}, fill}},
	}}
}

func unusedName(stem string) string {
	name := stem + ".snake"
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d.snake", stem, n)
	}
}
