package lsp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"go.lsp.dev/protocol"

	"snakels/internal/edit"
	"snakels/internal/level"
	"snakels/internal/review"
	"snakels/internal/testset/gen"
	"snakels/internal/testset/mistake"
	"snakels/solve"
)

// A remake is a transform that takes searches, and so time. It is a gesture and a command.
type remake struct {
	kind, title, doing string
	make               func(ctx context.Context, l level.Level, opts solve.Options, tried func(percent int)) (level.Level, error)
}

var (
	makePuzzle = &remake{"makePuzzle", "Make a puzzle of this case", "Making a puzzle", gen.Puzzle}
	removeIdle = &remake{"removeIdle", "Remove the idle walls and keys", "Removing what is idle",
		func(ctx context.Context, l level.Level, opts solve.Options, _ func(int)) (level.Level, error) {
			return review.WithoutIdle(ctx, l, opts)
		}}
	remakes = []*remake{makePuzzle, removeIdle}
)

// remakeOf returns nil for any other kind of gesture.
func remakeOf(kind string) *remake {
	if i := slices.IndexFunc(remakes, func(r *remake) bool { return r.kind == kind }); i >= 0 {
		return remakes[i]
	}
	return nil
}

// A remaking is the state of a remake's task.
type remaking struct {
	percent atomic.Int32
	made    atomic.Pointer[level.Level]
}

// remake keeps the work on case i going, and replies with its progress unless it ends soon.
func (s *server) remake(ctx context.Context, doc *snapshot, i int, how *remake) (gestureResult, error) {
	before, err := edit.Valid(doc.file.File, i)
	if err != nil {
		return gestureResult{}, requestFailed(err)
	}
	t := keepUp(s, doc, [2]any{how, i}, &remaking{}, func(ctx context.Context, r *remaking) error {
		after, failure := before, errTaskPanicked
		if _, err := s.runNow(ctx, doc, asJob(func(ctx context.Context, opts solve.Options) (gaveUp bool) {
			after, failure = how.make(ctx, before, opts, func(percent int) { r.percent.Store(int32(percent)) })
			return errors.Is(failure, mistake.ErrGaveUp)
		})); err != nil {
			return err
		}
		r.made.Store(&after)
		return failure
	})
	waiting, cancel := context.WithTimeout(ctx, taskReplyTimeout)
	defer cancel()
	if done, err := t.await(waiting); !done {
		progress := how.doing + "…"
		if percent := t.state.percent.Load(); percent > 0 {
			progress += fmt.Sprintf(" %d%% tried", percent)
		}
		return gestureResult{Case: i + 1, Progress: progress}, cmp.Or(doc.stillWanted(ctx), err)
	}
	after := *t.state.made.Load()
	edits, _, _ := edit.Case(doc.file.File, i, func(l *edit.Draft) error { l.Level = after; return nil }) // it is valid
	note := "That " + review.Changes(before, after) + ". Undo brings the old level back."
	if len(edits) == 0 {
		note = "Nothing is idle."
	}
	return gestureResult{Edits: doc.textEdits(edits), Case: i + 1, Note: note}, doc.stillWanted(ctx)
}

// remakeAsCommand does what a board would, and has the client apply the edits.
func (s *server) remakeAsCommand(request context.Context, doc *snapshot, target *commandTarget) (any, error) {
	i, err := target.caseOf(doc)
	if err != nil {
		return nil, err
	}
	if !s.client.Workspace.ApplyEdit {
		return nil, requestFailed(errors.New("the client has not declared workspace.applyEdit"))
	}
	ctx, cancel := context.WithCancel(request)
	defer cancel()
	how := remakeOf(strings.TrimPrefix(target.name, "snakels."))
	result := gestureResult{Progress: how.doing}
	var progress atomic.Value
	progress.Store("")
	s.spawn("showing progress", func() { s.report(ctx, how.doing, cancel, func() string { return progress.Load().(string) }) })
	for err == nil && result.Progress != "" {
		result, err = s.remake(ctx, doc, i, how)
		_, detail, _ := strings.Cut(result.Progress, "… ")
		progress.Store(detail)
	}
	if ctx.Err() != nil { // if the user cancelled the progress, the request has not failed
		return nil, request.Err()
	}
	if err != nil {
		return nil, err
	}
	reply := protocol.ApplyWorkspaceEditResult{}
	params := &protocol.ApplyWorkspaceEditParams{Label: &how.title, Edit: *s.workspaceEdit(doc, result.Edits)}
	if len(result.Edits) > 0 && (s.call(protocol.MethodWorkspaceApplyEdit, params, &reply) != nil || !reply.Applied) {
		return nil, requestFailed(errors.New("the editor did not apply the edit"))
	}
	s.showMessage(protocol.MessageTypeInfo, fmt.Sprintf("Case %d: %s", target.Case, result.Note))
	return nil, nil
}

// action offers the remake of case i. Its edits come later, so it is a command.
func (how *remake) action(doc *snapshot, kind protocol.CodeActionKind, i int) protocol.CodeAction {
	target := commandTarget{URI: doc.uri, Case: i + 1, Version: doc.version, ShowError: true}
	return protocol.CodeAction{Title: how.title, Kind: &kind, Command: target.command(how.title, "snakels."+how.kind)}
}
