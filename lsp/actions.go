package lsp

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"snakels/internal/answer"
	"snakels/internal/edit"
	"snakels/internal/layout"
	"snakels/internal/lines"
	"snakels/internal/report"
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
	spot, inCase := doc.spotAt(selected.Start)
	if params.wants(protocol.CodeActionKindQuickFix) {
		actions = append(actions, s.quickFixes(doc, selected, spot)...)
		actions = append(actions, s.answerFixes(doc, selected)...)
		for _, a := range edit.Start(doc.file) {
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
		for _, a := range edit.Actions(doc.file, spot) {
			actions = append(actions, s.editAction(doc, protocol.CodeActionKindRefactorRewrite, a))
		}
	}
	return actions, nil
}

// quickFixes mends the mistakes on the selected lines. A wrong count can be mended
// from anywhere in its case, since the author is at the line, not at the header.
func (s *server) quickFixes(doc *snapshot, selected parse.Span, spot edit.Spot) []protocol.CodeAction {
	selected = doc.wholeLines(selected)
	inReach := slices.DeleteFunc(slices.Clone(doc.file.Diagnostics), func(d parse.Diagnostic) bool {
		ownCount := d.Code == parse.CountMismatch && (d.Case == spot.Case+1 || d.Case == 0)
		return !ownCount && !touches(d.Span, selected)
	})
	inReach, _ = report.Shown(inReach)
	var actions []protocol.CodeAction
	for _, d := range inReach {
		for i, fix := range rankFixes(d.Fixes, doc.editedAt) {
			action := s.editAction(doc, protocol.CodeActionKindQuickFix, edit.Action{Title: fix.Title, Edits: fix.Edits})
			action.Diagnostics, action.IsPreferred = []protocol.Diagnostic{doc.diagnostic(d)}, new(i == 0)
			actions = append(actions, action)
		}
	}
	return actions
}

// rankFixes puts first the fixes that assume a slip where the last edit was.
func rankFixes(fixes []parse.Fix, editedAt int) []parse.Fix {
	doubt := func(fix parse.Fix) int {
		if touches(fix.Near, point(editedAt)) {
			return 0
		}
		return 1
	}
	return slices.SortedStableFunc(slices.Values(fixes), func(a, b parse.Fix) int { return cmp.Compare(doubt(a), doubt(b)) })
}

// answerFixes is a command, not an edit, so that the answer file is saved at once.
func (s *server) answerFixes(doc *snapshot, selected parse.Span) []protocol.CodeAction {
	stored, results := s.answerFile(doc), s.pool.Results(doc.searches)
	if stored == nil || !answer.Complete(doc.file, results) {
		return nil
	}
	title := "Write the answers to " + filepath.Base(stored.Path)
	for _, d := range answer.Diagnose(doc.file, results, stored) {
		if d.Code == parse.StaleAnswer && touches(d.Span, doc.wholeLines(selected)) {
			return []protocol.CodeAction{{
				Title: title, Kind: new(protocol.CodeActionKindQuickFix), Diagnostics: []protocol.Diagnostic{doc.diagnostic(d)},
				Command: protocol.Command{Title: title, Command: commandWriteAnswers, Arguments: []protocol.LSPAny{asJSON(commandTarget{URI: doc.uri})}},
			}}
		}
	}
	return nil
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
	return doc.textEdits(layout.Format(doc.file, lines.Ending(doc.text))), nil
}
