package lsp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"snakels/internal/edit"
	"snakels/parse/syntax"
)

// kindTransform is under refactor.rewrite, so a client that asks for that gets it too.
const kindTransform = protocol.CodeActionKindRefactorRewrite + ".transform"

var actionKinds = []protocol.CodeActionKind{
	protocol.CodeActionKindQuickFix, protocol.CodeActionKindRefactorRewrite, protocol.CodeActionKindSourceFixAll, kindTransform,
}

// actionParams leaves out the client's copies of diagnostics: ours are at hand.
type actionParams struct {
	Range   protocol.Range `json:"range"`
	Context struct {
		Only    []protocol.CodeActionKind      `json:"only"`
		Trigger protocol.CodeActionTriggerKind `json:"triggerKind"`
	} `json:"context"`
}

// wants gives an editor that asks by itself only the quick fixes. Something else is on
// offer at every line, and would keep its light bulb on.
func (p *actionParams) wants(kind protocol.CodeActionKind) bool {
	if len(p.Context.Only) == 0 {
		return kind == protocol.CodeActionKindQuickFix || p.Context.Trigger != protocol.CodeActionTriggerKindAutomatic
	}
	return slices.ContainsFunc(p.Context.Only, func(only protocol.CodeActionKind) bool {
		return only == "" || only == kind || strings.HasPrefix(string(kind), string(only)+".")
	})
}

// wantsAll reports whether the client asks for more than what concerns the line: by naming
// a kind or, since Helix cannot, by selecting whole lines.
func (p *actionParams) wantsAll() bool {
	return len(p.Context.Only) > 0 || p.Range.Start.Character == 0 && p.Range.End.Character == 0 && p.Range.Start != p.Range.End
}

func (s *server) codeActions(_ context.Context, doc *snapshot, params *actionParams) (any, error) {
	actions := s.actions(doc, params)
	if s.client.TextDocument.CodeAction.Literals != nil {
		return actions, nil
	}
	plain := []protocol.Command{} // a client with no action literals gets only what needs no edit
	for _, a := range actions {
		if a.Edit == nil {
			plain = append(plain, a.Command)
		}
	}
	return plain, nil
}

func (s *server) actions(doc *snapshot, params *actionParams) []protocol.CodeAction {
	actions := []protocol.CodeAction{}
	if !doc.served {
		return actions
	}
	selected := doc.span(params.Range)
	s.see(doc, selected)
	spot, inCase := doc.file.SpotAt(selected.Start)
	if !inCase { // a picture, say, with the cursor left below it by the paste
		selected = syntax.Span{End: len(doc.file.Text)}
	}
	if params.wants(protocol.CodeActionKindQuickFix) {
		actions = append(actions, s.quickFixes(doc, selected)...)
		actions = append(actions, s.answerFixes(doc, selected)...)
		for _, a := range edit.Start(doc.file.File) {
			actions = append(actions, s.editAction(doc, protocol.CodeActionKindQuickFix, a))
		}
	}
	if params.wants(protocol.CodeActionKindSourceFixAll) {
		if a, ok := doc.file.FixAll(); ok {
			actions = append(actions, s.editAction(doc, protocol.CodeActionKindSourceFixAll, a))
		}
	}
	if inCase && doc.searches[spot.Case] != nil && params.wants(protocol.CodeActionKindEmpty) {
		title := fmt.Sprint("Solve case ", spot.Case+1)
		actions = append(actions, protocol.CodeAction{Title: title, Command: doc.solveCommand(title, spot.Case)})
	}
	if inCase {
		actions = append(actions, s.rewrites(doc, params, spot)...)
		actions = append(actions, s.remakeActions(doc, params, spot)...)
	}
	return actions
}

// rewrites keeps the plain list to those that concern the line.
func (s *server) rewrites(doc *snapshot, params *actionParams, spot edit.Spot) (actions []protocol.CodeAction) {
	if !params.wants(protocol.CodeActionKindRefactorRewrite) && !params.wants(kindTransform) {
		return nil
	}
	all := params.wantsAll()
	for _, a := range edit.Actions(doc.file.File, spot) {
		kind := protocol.CodeActionKindRefactorRewrite
		if a.Scope == edit.ScopeTransform {
			kind = kindTransform
		}
		if params.wants(kind) && (all || a.Scope == edit.ScopeLine) {
			actions = append(actions, s.editAction(doc, kind, a))
		}
	}
	if params.wants(protocol.CodeActionKindRefactorRewrite) && (all || spot.Scope() == edit.ScopeLine) {
		actions = append(actions, s.copyActions(doc, spot.Case)...)
	}
	if params.wants(kindTransform) && all {
		actions = append(actions, s.sortActions(doc)...)
	}
	return actions
}

// remakeActions concern the header. On an idle relation, removing what is idle is the hint's fix.
func (s *server) remakeActions(doc *snapshot, params *actionParams, spot edit.Spot) (actions []protocol.CodeAction) {
	if _, err := edit.Valid(doc.file.File, spot.Case); err != nil || !s.client.Workspace.ApplyEdit {
		return nil
	}
	s.mu.Lock()
	hints := slices.DeleteFunc(s.noEffect(doc, spot.Case), func(d protocol.Diagnostic) bool { return d.Range.Start.Line != params.Range.Start.Line })
	s.mu.Unlock()
	rest := remakes
	if len(hints) > 0 && params.wants(protocol.CodeActionKindQuickFix) {
		fix := removeIdle.action(doc, protocol.CodeActionKindQuickFix, spot.Case)
		fix.Diagnostics = hints
		actions, rest = append(actions, fix), []*remake{makePuzzle}
	}
	if params.wants(kindTransform) && (params.wantsAll() || !spot.OnLine) {
		for _, r := range rest {
			actions = append(actions, r.action(doc, kindTransform, spot.Case))
		}
	}
	return actions
}

// sortActions is empty unless every answer is known and the cases are out of order.
func (s *server) sortActions(doc *snapshot) []protocol.CodeAction {
	if order, err := edit.SortedOrder(doc.file.File, s.pool.Results(doc.searches)); err == nil {
		if edits := edit.SortCases(doc.file.File, order); len(edits) > 0 {
			return []protocol.CodeAction{s.editAction(doc, kindTransform, edit.Action{Title: edit.SortTitle, Edits: edits})}
		}
	}
	return nil
}

func (s *server) quickFixes(doc *snapshot, selected syntax.Span) []protocol.CodeAction {
	var actions []protocol.CodeAction
	for _, d := range doc.file.Fixable(selected) {
		for i, fix := range d.Fixes {
			action := s.editAction(doc, protocol.CodeActionKindQuickFix, edit.Action{Title: fix.Title, Edits: fix.Edits})
			action.Diagnostics = []protocol.Diagnostic{s.diagnostic(doc, d)}
			if s.client.TextDocument.CodeAction.IsPreferred {
				action.IsPreferred = new(i == 0 && !fix.Guess)
			}
			actions = append(actions, action)
		}
		if d.Code == syntax.RoleChanged {
			const title = "Keep the case as the judge reads it"
			actions = append(actions, protocol.CodeAction{
				Title: title, Kind: new(protocol.CodeActionKindQuickFix), Diagnostics: []protocol.Diagnostic{s.diagnostic(doc, d)},
				Command: commandTarget{URI: doc.uri, Case: d.Case, Version: doc.version}.command(title, commandAcceptRoles),
			})
		}
	}
	return actions
}

func (s *server) editAction(doc *snapshot, kind protocol.CodeActionKind, a edit.Action) protocol.CodeAction {
	return protocol.CodeAction{Title: a.Title, Kind: &kind, Edit: s.workspaceEdit(doc, doc.textEdits(a.Edits))}
}

// workspaceEdit names the version where the client allows, so that it refuses an outdated edit.
func (s *server) workspaceEdit(doc *snapshot, edits []protocol.TextEdit) *protocol.WorkspaceEdit {
	if !s.client.Workspace.Edit.DocumentChanges {
		return &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{uri.URI(doc.uri): edits}}
	}
	change := &protocol.TextDocumentEdit{}
	change.TextDocument.URI, change.TextDocument.Version = uri.URI(doc.uri), new(doc.version)
	for i := range edits {
		change.Edits = append(change.Edits, &edits[i])
	}
	return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{change}}
}
