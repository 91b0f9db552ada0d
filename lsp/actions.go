package lsp

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"snakels/internal/base/lines"
	"snakels/internal/edit"
	"snakels/internal/layout"
	"snakels/parse"
)

var actionKinds = []protocol.CodeActionKind{
	protocol.CodeActionKindQuickFix, protocol.CodeActionKindRefactorRewrite, protocol.CodeActionKindSourceFixAll,
}

// actionParams leaves out the client's copies of diagnostics: ours are at hand.
type actionParams struct {
	Range   protocol.Range `json:"range"`
	Context struct {
		Only []protocol.CodeActionKind `json:"only"`
	} `json:"context"`
}

func (p *actionParams) wants(kind protocol.CodeActionKind) bool {
	return len(p.Context.Only) == 0 || slices.ContainsFunc(p.Context.Only, func(only protocol.CodeActionKind) bool {
		return only == "" || only == kind || strings.HasPrefix(string(kind), string(only)+".")
	})
}

func (s *server) codeActions(_ context.Context, doc *snapshot, params *actionParams) ([]protocol.CodeAction, error) {
	actions := []protocol.CodeAction{}
	if !doc.served {
		return actions, nil
	}
	selected := doc.span(params.Range)
	spot, inCase := doc.file.SpotAt(selected.Start)
	if params.wants(protocol.CodeActionKindQuickFix) {
		actions = append(actions, s.quickFixes(doc, selected)...)
		actions = append(actions, s.answerFixes(doc, selected)...)
		for _, a := range edit.Start(doc.file.File) {
			actions = append(actions, s.editAction(doc, protocol.CodeActionKindQuickFix, a))
		}
	}
	if edits := edit.SafeFixes(doc.file.Diagnostics); len(edits) > 0 && params.wants(protocol.CodeActionKindSourceFixAll) {
		actions = append(actions, s.editAction(doc, protocol.CodeActionKindSourceFixAll, edit.Action{Title: "Apply all safe fixes", Edits: edits}))
	}
	if inCase && doc.searches[spot.Case] != nil && params.wants(protocol.CodeActionKindEmpty) {
		title := fmt.Sprint("Solve case ", spot.Case+1)
		actions = append(actions, protocol.CodeAction{Title: title, Command: doc.solveCommand(title, spot.Case)})
	}
	if inCase && params.wants(protocol.CodeActionKindRefactorRewrite) {
		for _, a := range edit.Actions(doc.file.File, spot) {
			actions = append(actions, s.editAction(doc, protocol.CodeActionKindRefactorRewrite, a))
		}
	}
	return actions, nil
}

func (s *server) quickFixes(doc *snapshot, selected parse.Span) []protocol.CodeAction {
	var actions []protocol.CodeAction
	for _, d := range doc.file.Mendable(selected) {
		for i, fix := range d.Fixes {
			action := s.editAction(doc, protocol.CodeActionKindQuickFix, edit.Action{Title: fix.Title, Edits: fix.Edits})
			action.Diagnostics, action.IsPreferred = []protocol.Diagnostic{doc.diagnostic(d)}, new(i == 0)
			actions = append(actions, action)
		}
	}
	return actions
}

// answerFixes is a command, not an edit, so that the answer file is saved at once.
func (s *server) answerFixes(doc *snapshot, selected parse.Span) []protocol.CodeAction {
	stored := s.answerFile(doc)
	d, ok := doc.file.StaleAnswer(selected, s.pool.Results(doc.searches), stored)
	if !ok {
		return nil
	}
	title := "Write the answers to " + filepath.Base(stored.Path)
	return []protocol.CodeAction{{
		Title: title, Kind: new(protocol.CodeActionKindQuickFix), Diagnostics: []protocol.Diagnostic{doc.diagnostic(d)},
		Command: protocol.Command{Title: title, Command: commandWriteAnswers, Arguments: []protocol.LSPAny{asJSON(commandTarget{URI: doc.uri})}},
	}}
}

// editAction names the version where the client allows, so that it refuses an outdated edit.
func (s *server) editAction(doc *snapshot, kind protocol.CodeActionKind, a edit.Action) protocol.CodeAction {
	action := protocol.CodeAction{Title: a.Title, Kind: &kind, Edit: &protocol.WorkspaceEdit{}}
	edits := doc.textEdits(a.Edits)
	if !s.client.Workspace.Edit.DocumentChanges {
		action.Edit.Changes = map[uri.URI][]protocol.TextEdit{uri.URI(doc.uri): edits}
		return action
	}
	change := &protocol.TextDocumentEdit{}
	change.TextDocument.URI, change.TextDocument.Version = uri.URI(doc.uri), new(doc.version)
	for i := range edits {
		change.Edits = append(change.Edits, &edits[i])
	}
	action.Edit.DocumentChanges = []protocol.DocumentChange{change}
	return action
}

func (*server) formatting(_ context.Context, doc *snapshot, _ *none) ([]protocol.TextEdit, error) {
	if !doc.file.Count.Valid {
		return []protocol.TextEdit{}, nil
	}
	return doc.textEdits(layout.Format(doc.file.File, lines.Ending(doc.text))), nil
}
