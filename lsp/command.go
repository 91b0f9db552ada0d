package lsp

import (
	"context"
	"errors"
	"fmt"

	"go.lsp.dev/protocol"

	"snakels/internal/answer"
	"snakels/internal/ide"
	"snakels/internal/schedule"
)

const (
	commandSolve        = "snakels.solve"
	commandWriteAnswers = "snakels.writeAnswers"
)

// commandTarget is the one argument of every command.
type commandTarget struct {
	URI  string `json:"uri"`
	Case int    `json:"case,omitzero"` // from 1
}

func (doc *snapshot) solveCommand(title string, i int) protocol.Command {
	return protocol.Command{Title: title, Command: commandSolve, Arguments: []protocol.LSPAny{asJSON(commandTarget{doc.uri, i + 1})}}
}

func (s *server) executeCommand(params *protocol.ExecuteCommandParams) (job, error) {
	if params.Command != commandSolve && params.Command != commandWriteAnswers {
		return nil, invalidParams("unknown command %q", params.Command)
	}
	if len(params.Arguments) != 1 {
		return nil, invalidParams(`%s takes one argument, {"uri": …, "case": …}`, params.Command)
	}
	target, err := decode[commandTarget](params.Arguments[0])
	if err != nil {
		return nil, err
	}
	doc := s.snapshotOf(target.URI)
	switch {
	case !doc.served:
		return nil, invalidParams("%q is not an open level file", target.URI)
	case params.Command == commandWriteAnswers:
		return func(ctx context.Context) (any, error) { return nil, s.writeAnswers(ctx, doc) }, nil
	case target.Case < 1 || target.Case > len(doc.file.Cases):
		return nil, invalidParams("there is no case %d", target.Case)
	}
	return func(ctx context.Context) (any, error) { return s.solveCase(ctx, doc, target.Case-1) }, nil
}

func (s *server) solveCase(ctx context.Context, doc *snapshot, i int) (any, error) {
	if search := doc.searches[i]; search != nil {
		retried := s.pool.Retry(search)
		if err := s.pool.Await(ctx, doc.searches[i:i+1], schedule.Answered); err != nil {
			if retried {
				s.pool.GiveUp(search)
			}
			return nil, err
		}
		s.awaitBriefly(ctx, doc.searches[i:i+1], blink)
	}
	a := s.answers(doc)[i]
	kind, message := protocol.MessageTypeInfo, fmt.Sprintf("Case %d: %s", i+1, a.Title)
	switch {
	case a.State == ide.Solving:
		return nil, protocol.ErrContentModified
	case a.State == ide.GaveUp:
		kind, message = protocol.MessageTypeWarning, message+". Solve it again to search with more time and memory."
	case a.Result.Route != "":
		message += ": " + a.Result.Route
	}
	s.showMessage(kind, message)
	return answer.NewEntry(doc.uri, i+1, a.Result), nil
}

func (s *server) writeAnswers(ctx context.Context, doc *snapshot) error {
	path := doc.diskPath()
	if path == "" {
		return requestFailed(errors.New("only a saved file has an answer file"))
	}
	if err := s.pool.Await(ctx, doc.searches, schedule.Answered); err != nil {
		return err
	}
	results := s.pool.Results(doc.searches)
	if !answer.Complete(doc.file.File, results) {
		return requestFailed(errors.New("the answer file is left alone: the file has an error, or a case has no answer"))
	}
	stored, err := answer.Find(path)
	if err == nil {
		_, err = answer.Write(path, stored, results)
	}
	if err != nil {
		return requestFailed(err)
	}
	s.wakeAnnouncer()
	return nil
}
