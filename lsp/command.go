package lsp

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"snakels/internal/answer"
	"snakels/internal/schedule"
	"snakels/parse/syntax"
	"snakels/solve"
)

const (
	commandSolve        = "snakels.solve"
	commandWriteAnswers = "snakels.writeAnswers"
	commandShowCopy     = "snakels.showCopy"
	commandAcceptRoles  = "snakels.acceptRoles"
)

var commands = map[string]func(*server, context.Context, *snapshot, *commandTarget) (any, error){
	commandSolve:         (*server).solveCase,
	commandWriteAnswers:  (*server).writeAnswers,
	commandShowCopy:      (*server).showCopy,
	commandAcceptRoles:   (*server).acceptRoles,
	"snakels.makePuzzle": (*server).remakeAsCommand,
	"snakels.removeIdle": (*server).remakeAsCommand,
}

// commandTarget is the one argument of every command.
type commandTarget struct {
	URI     string `json:"uri"`
	Case    int    `json:"case,omitzero"`  // from 1
	Quiet   bool   `json:"quiet,omitzero"` // the client shows a route itself, from the result
	Copy    string `json:"copy,omitzero"`  // a URI
	Version int32  `json:"version,omitzero"`
	// ShowError turns a failure into a message. Editors add words of their own to an error reply.
	ShowError bool `json:"showError,omitzero"`

	name string // of the command
}

func (t commandTarget) command(title, name string) protocol.Command {
	return protocol.Command{Title: title, Command: name, Arguments: []protocol.LSPAny{asJSON(t)}}
}

// caseOf returns the index of the target's case. It fails if the target names another version.
func (t commandTarget) caseOf(doc *snapshot) (int, error) {
	var p caseParams
	p.Case, p.TextDocument.Version = t.Case, cmp.Or(t.Version, doc.version)
	return doc.caseIndex(p)
}

func (doc *snapshot) solveCommand(title string, i int) protocol.Command {
	return commandTarget{URI: doc.uri, Case: i + 1}.command(title, commandSolve)
}

func (s *server) executeCommand(params *protocol.ExecuteCommandParams) (job, error) {
	run, known := commands[params.Command]
	if !known {
		return nil, invalidParams("unknown command %q", params.Command)
	}
	if len(params.Arguments) != 1 {
		return nil, invalidParams(`%s takes one argument, {"uri": …, "case": …}`, params.Command)
	}
	target, err := decode[commandTarget](params.Arguments[0])
	if err != nil {
		return nil, err
	}
	target.name = params.Command
	return s.withSnapshot(target.URI, func(ctx context.Context, doc *snapshot) (any, error) {
		if !doc.served {
			return nil, invalidParams("%q is not an open level file", target.URI)
		}
		result, err := run(s, ctx, doc, target)
		if errors.Is(err, protocol.ErrContentModified) && target.ShowError {
			err = requestFailed(errors.New("the text has changed meanwhile, so nothing was done"))
		}
		if failure, ok := errors.AsType[*jsonrpc2.Error](err); ok && target.ShowError {
			s.showMessage(protocol.MessageTypeWarning, failure.Message)
			return nil, nil
		}
		return result, err
	}), nil
}

func (s *server) solveCase(ctx context.Context, doc *snapshot, target *commandTarget) (any, error) {
	i, err := target.caseOf(doc)
	if err != nil {
		return nil, err
	}
	if search := doc.searches[i]; search != nil {
		retried := s.pool.Retry(search)
		if err := s.pool.Await(ctx, doc.searches[i:i+1], schedule.Answered); err != nil {
			if retried {
				s.pool.GiveUp(search)
			}
			return nil, err
		}
		s.awaitAtMost(ctx, doc.searches[i:i+1], answerGrace)
	}
	a := s.answers(doc)[i]
	message := fmt.Sprintf("Case %d: %s", target.Case, a.Title)
	switch {
	case a.Status == solve.Solving:
		return nil, protocol.ErrContentModified
	case a.Status == solve.Invalid:
		first, listed := doc.file.FirstError(i)
		if !listed {
			first = doc.file.LensSpan(i)
		}
		s.spawn("showing an error", func() { s.goTo(doc, first, message) })
	case a.Status == solve.GaveUp:
		s.showMessage(protocol.MessageTypeWarning, message+". Solve it again to search with more time and memory.")
	case a.Route != "" && target.Quiet:
	case a.Route != "":
		s.showMessage(protocol.MessageTypeInfo, message+": "+a.Route)
	default:
		s.showMessage(protocol.MessageTypeInfo, message)
	}
	return answer.NewEntry(doc.uri, target.Case, a.Result), nil
}

// goTo moves the cursor to a span, or else names its line after a message.
func (s *server) goTo(doc *snapshot, at syntax.Span, message string) {
	var shown protocol.ShowDocumentResult
	if s.client.Window.ShowDocument.Support {
		start := doc.position(at.Start) // a selection would leave some editors in another mode
		_ = s.call(protocol.MethodWindowShowDocument, &protocol.ShowDocumentParams{
			URI: uri.URI(doc.uri), TakeFocus: new(true), Selection: &protocol.Range{Start: start, End: start},
		}, &shown)
	}
	if !shown.Success {
		s.showMessage(protocol.MessageTypeInfo, fmt.Sprintf("%s. Start on line %d.", message, doc.lineNumber(at.Start)))
	}
}

// acceptRoles clears a case's role-changed warning, and leaves the text as it is.
func (s *server) acceptRoles(_ context.Context, doc *snapshot, target *commandTarget) (any, error) {
	if _, err := target.caseOf(doc); err != nil {
		return nil, err
	}
	src := doc.source
	src.file = src.file.Accepted(target.Case)
	s.mu.Lock()
	defer s.mu.Unlock()
	if doc.of.source.file != doc.file {
		return nil, protocol.ErrContentModified
	}
	s.update(doc.of, src)
	s.outdated = true // a board lists the warning
	return nil, nil
}
