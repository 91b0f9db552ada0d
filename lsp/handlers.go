package lsp

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.uber.org/zap"
)

func (s *server) newHandlers() map[string]handler {
	return map[string]handler{
		protocol.MethodInitialize:                      inOrder(s.initialize),
		protocol.MethodShutdown:                        inOrder(s.shutdown),
		protocol.MethodInitialized:                     notification(s.initialized),
		protocol.MethodExit:                            notification(s.exit),
		protocol.MethodCancelRequest:                   notification(s.cancelRequest),
		protocol.MethodWindowWorkDoneProgressCancel:    notification(s.cancelProgress),
		protocol.MethodWorkspaceDidChangeConfiguration: notification(s.didChangeConfiguration),
		protocol.MethodWorkspaceDidChangeWatchedFiles:  notification(s.didTouchFiles),
		protocol.MethodTextDocumentDidSave:             notification(s.didTouchFiles),
		protocol.MethodTextDocumentDidOpen:             notification(s.didOpen),
		protocol.MethodTextDocumentDidChange:           notification(s.didChange),
		protocol.MethodTextDocumentDidClose:            notification(s.didClose),
		protocol.MethodTextDocumentCodeLens:            onDocument(s, s.codeLenses),
		protocol.MethodTextDocumentInlayHint:           onDocument(s, s.inlayHints),
		protocol.MethodTextDocumentHover:               onDocument(s, s.hover),
		protocol.MethodTextDocumentSignatureHelp:       onDocument(s, s.signatureHelp),
		protocol.MethodTextDocumentCompletion:          onDocument(s, s.completion),
		protocol.MethodTextDocumentSemanticTokensFull:  onDocument(s, s.semanticTokens),
		protocol.MethodTextDocumentDocumentSymbol:      onDocument(s, s.symbols),
		protocol.MethodTextDocumentFoldingRange:        onDocument(s, s.foldingRanges),
		protocol.MethodTextDocumentDefinition:          onDocument(s, s.definition),
		protocol.MethodTextDocumentReferences:          onDocument(s, s.references),
		protocol.MethodTextDocumentCodeAction:          onDocument(s, s.codeActions),
		protocol.MethodTextDocumentFormatting:          onDocument(s, s.formatting),
		protocol.MethodWorkspaceExecuteCommand:         request(s.executeCommand),

		methodBoard:     onDocument(s, s.board),
		methodEdit:      onDocument(s, s.edit),
		methodPreview:   onCase(s, s.preview),
		methodCellRange: onCase(s, s.cellRange),
		methodOverview:  onCase(s, s.overview),
		methodCaseText:  onCase(s, s.caseText),
		methodWhatIf:    onCase(s, s.whatIf),
		methodPlay:      onCase(s, s.play),
	}
}

// A handler handles one method. Its start runs on the read loop, and returns either
// the result or a job.
type handler struct {
	isRequest bool
	start     func(params []byte) (any, error)
}

// A job is the part of a request that runs beside later messages.
type job func(context.Context) (any, error)

func inOrder[P any](handle func(*P) (any, error)) handler {
	return handler{true, func(raw []byte) (any, error) {
		params, err := decode[P](raw)
		if err != nil {
			return nil, err
		}
		return handle(params)
	}}
}

func notification[P any](handle func(*P) error) handler {
	return handler{false, inOrder(func(params *P) (any, error) { return nil, handle(params) }).start}
}

func request[P any](prepare func(*P) (job, error)) handler {
	return inOrder(func(params *P) (any, error) { return prepare(params) })
}

// onDocument gives a handler the document as it was when the request came. A document
// that is closed, or is no level file, appears empty. P must leave out the URI, since
// the protocol package's URI type rejects some that editors send.
func onDocument[P, R any](s *server, handle func(context.Context, *snapshot, *P) (R, error)) handler {
	return handler{true, func(raw []byte) (any, error) {
		target, err := decode[documentParams](raw)
		if err != nil {
			return nil, err
		}
		if target.TextDocument.URI == "" {
			return nil, invalidParams("textDocument.uri is missing")
		}
		params, err := decode[P](raw)
		if err != nil {
			return nil, err
		}
		return s.withSnapshot(target.TextDocument.URI, func(ctx context.Context, doc *snapshot) (any, error) { return handle(ctx, doc, params) }), nil
	}}
}

// withSnapshot makes a job that first waits for a client that is behind with its reading.
// An edit during that wait gives ContentModified.
func (s *server) withSnapshot(uri string, work func(context.Context, *snapshot) (any, error)) job {
	doc := s.snapshotOf(uri)
	return func(ctx context.Context) (any, error) {
		if caughtUp := s.stream.backlog(); caughtUp != nil {
			select {
			case <-caughtUp:
			case <-doc.ctx.Done():
				return nil, protocol.ErrContentModified
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		}
		return work(ctx, doc)
	}
}

// none is the parameters of a message that has none that we need.
type none struct{}

func decode[P any](raw []byte) (*P, error) {
	params := new(P)
	if _, ignored := any(params).(*none); ignored || len(raw) == 0 {
		return params, nil
	}
	if err := protocol.Unmarshal(raw, params); err != nil {
		return nil, invalidParams("%v", err)
	}
	return params, nil
}

func invalidParams(format string, args ...any) error {
	return jsonrpc2.Errorf(jsonrpc2.InvalidParams, format, args...)
}

func requestFailed(err error) error {
	return jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed), err.Error())
}

// handle dispatches a message. An error or a panic fails that message, never the session.
func (s *server) handle(ctx context.Context, req *jsonrpc2.Request) (result any, err error) {
	method, isCall := strings.Clone(req.Method()), req.IsCall()
	s.log.Debug("received", zap.String("method", method))
	defer func() {
		if r := recover(); r != nil {
			s.log.Error("panic", zap.String("method", method), zap.Any("value", r), zap.Stack("stack"))
			result, err = nil, jsonrpc2.Errorf(jsonrpc2.InternalError, "internal error in %s: %v", method, r)
		}
		if err != nil && !isCall { // jsonrpc2 would end the session
			s.log.Warn("ignored a notification", zap.String("method", method), zap.Error(err))
			err = nil
		}
	}()

	r, known := s.handlers[method]
	if err := s.phase.admits(method); err != nil {
		return nil, err
	}
	if !known || r.isRequest != isCall {
		return jsonrpc2.MethodNotFoundHandler(ctx, req)
	}
	result, err = r.start(req.Params())
	if work, ok := result.(job); ok && err == nil {
		return s.runJob(ctx, req.ID(), work)
	}
	return result, err
}

func (s *server) runJob(request context.Context, id jsonrpc2.ID, work job) (any, error) {
	ctx, cancel := context.WithCancel(s.ctx)
	defer cancel()
	s.cancels.Store(id, cancel)
	defer s.cancels.Delete(id)
	replied := request.Done() // jsonrpc2 closes it once the reply is written
	s.replies.Go(func() { <-replied })

	jsonrpc2.Async(request)
	result, err := work(ctx)
	if errors.Is(err, context.Canceled) {
		return nil, protocol.ErrRequestCancelled
	}
	return result, err
}

func (s *server) cancel(key any) {
	if cancel, ok := s.cancels.Load(key); ok {
		cancel.(context.CancelFunc)()
	}
}

// cancelParams replaces the protocol package's type, which rejects ids past 32 bits.
type cancelParams struct {
	ID protocol.LSPAny `json:"id"`
}

func (s *server) cancelRequest(params *cancelParams) error {
	if number, err := strconv.ParseInt(string(params.ID), 10, 64); err == nil {
		s.cancel(jsonrpc2.NewNumberID(number))
		return nil
	}
	var name string
	if err := protocol.Unmarshal(params.ID, &name); err != nil {
		return fmt.Errorf("the id to cancel: %w", err)
	}
	s.cancel(jsonrpc2.NewStringID(name))
	return nil
}
