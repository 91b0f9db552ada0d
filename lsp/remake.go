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

// A remaking is a remake of case i, under way or done.
type remaking struct {
	*remake
	i       int
	percent atomic.Int32
	result  atomic.Pointer[gestureResult]
}

func (r *remaking) progress() string {
	if percent := r.percent.Load(); percent > 0 {
		return fmt.Sprintf("%d%% tried", percent)
	}
	return ""
}

// remake does the work, and leaves the edits in r.
func (s *server) remake(ctx context.Context, doc *snapshot, r *remaking) error {
	before, err := edit.Valid(doc.file.File, r.i)
	if err != nil {
		return err
	}
	after, failure := before, errTaskPanicked
	job := asJob(func(ctx context.Context, opts solve.Options) (gaveUp bool) {
		after, failure = r.make(ctx, before, opts, func(percent int) { r.percent.Store(int32(percent)) })
		return errors.Is(failure, mistake.ErrGaveUp)
	})
	if _, err := s.runNow(ctx, doc, job); err != nil {
		return err
	}
	if failure != nil {
		return failure
	}
	edits, err := edit.Case(doc.file.File, r.i, func(l *level.Level) error { *l = after; return nil })
	note := "That " + review.Changes(before, after) + ". Undo brings the old level back."
	if len(edits) == 0 {
		note = "Nothing is idle."
	}
	r.result.Store(&gestureResult{Edits: doc.textEdits(edits), Case: r.i + 1, Note: note})
	return err
}

// remakeOnBoard replies with the progress so far, unless the work ends soon.
func (s *server) remakeOnBoard(ctx context.Context, doc *snapshot, i int, how *remake) (gestureResult, error) {
	waiting, cancel := context.WithTimeout(ctx, taskReplyTimeout)
	defer cancel()
	t := keepUp(s, doc, [2]any{how, i}, &remaking{remake: how, i: i}, func(ctx context.Context, r *remaking) error { return s.remake(ctx, doc, r) })
	done, err := t.await(waiting)
	if err = cmp.Or(doc.stillWanted(ctx), err); done {
		return *t.state.result.Load(), err
	}
	return gestureResult{Edits: []protocol.TextEdit{}, Case: i + 1, Progress: strings.TrimSpace(how.doing + "… " + t.state.progress())}, err
}

// remakeAsCommand has the client apply the edits, as one undo step.
func (s *server) remakeAsCommand(request context.Context, doc *snapshot, target *commandTarget) (any, error) {
	i, err := target.caseOf(doc)
	if err != nil {
		return nil, err
	}
	if !s.client.Workspace.ApplyEdit {
		return nil, requestFailed(errors.New("the client has not declared workspace.applyEdit"))
	}
	ctx, cancel := context.WithCancel(request)
	how := remakeOf(strings.TrimPrefix(target.name, "snakels."))
	r := &remaking{remake: how, i: i}
	s.spawn("showing progress", func() { s.report(ctx, how.doing, cancel, r.progress) })
	err = s.remake(ctx, doc, r)
	cancel()
	switch {
	case doc.stillWanted(request) != nil:
		return nil, doc.stillWanted(request)
	case errors.Is(err, context.Canceled): // by the user, through its progress
		return nil, nil
	case err != nil:
		return nil, requestFailed(err)
	}
	result, reply := r.result.Load(), protocol.ApplyWorkspaceEditResult{Applied: true}
	if len(result.Edits) > 0 {
		params := &protocol.ApplyWorkspaceEditParams{Label: &how.title, Edit: *s.workspaceEdit(doc, result.Edits)}
		if s.call(protocol.MethodWorkspaceApplyEdit, params, &reply) != nil || !reply.Applied {
			return nil, requestFailed(errors.New("the editor did not apply the edit"))
		}
	}
	s.showMessage(protocol.MessageTypeInfo, fmt.Sprintf("Case %d: %s", target.Case, result.Note))
	return nil, nil
}

// action offers the remake of case i. Its edits come later, so it is a command.
func (how *remake) action(doc *snapshot, kind protocol.CodeActionKind, i int) protocol.CodeAction {
	target := commandTarget{URI: doc.uri, Case: i + 1, Version: doc.version, ShowError: true}
	return protocol.CodeAction{Title: how.title, Kind: &kind, Command: target.command(how.title, "snakels."+how.kind)}
}
