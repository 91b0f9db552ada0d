// Package lsp is the snakels language server.
//
// Notifications are handled one at a time, in order, and each parse gives an
// immutable snapshot of its document. A request gets the snapshot of the text as it
// was when it came, and runs beside later messages with no lock held. The package knows
// no rule of the puzzle: it translates between the protocol and the other packages.
package lsp

import (
	"cmp"
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.uber.org/zap"

	"snakels/internal/ide"
	"snakels/internal/schedule"
	"snakels/solve"
)

// Options are the choices of the program that runs the server. The zero value is
// ready to use.
type Options struct {
	Log     *zap.Logger // nil logs nothing
	Version string      // told to the client
	// ClientProcess, if above zero, is the id of a process whose end ends the session.
	ClientProcess int
}

var errNoShutdown = errors.New("the client sent exit without shutdown")

// Serve speaks LSP with one client until it sends exit, in ends, its process has gone
// or ctx is done. It returns an error unless exit came after shutdown or in ended between two messages.
func Serve(ctx context.Context, in io.Reader, out io.Writer, opts Options) error {
	return newServer(in, out, opts, schedule.Engine{Solve: solve.Solve, Explain: solve.Explain}).run(ctx)
}

type server struct {
	log      *zap.Logger
	version  string
	stream   *stream
	conn     jsonrpc2.Conn
	handlers map[string]handler
	pool     *schedule.Pool
	read     func(source, *ide.File, int) source // tests put in one that panics

	// ctx ends with the session, and with it all work in tasks and replies.
	ctx     context.Context
	stop    context.CancelFunc
	tasks   sync.WaitGroup
	replies sync.WaitGroup
	wake    chan struct{} // wakes announce

	cancels    sync.Map     // a context.CancelFunc by request id or progress token
	progresses atomic.Int64 // counts the progress tokens made so far
	// settingsAsked counts the changes of settings, so that a late workspace/configuration
	// reply cannot undo a newer change.
	settingsAsked atomic.Int64

	client client // set by initialize, before anything reads it
	phase  phase  // only the read loop uses it

	mu        sync.Mutex // guards the rest, and is never held while waiting
	documents map[string]*document
	settings  settings
	outdated  bool // lenses, hints and boards need a refresh
}

func newServer(in io.Reader, out io.Writer, opts Options, engine schedule.Engine) *server {
	s := &server{
		log:       cmp.Or(opts.Log, zap.NewNop()),
		version:   opts.Version,
		read:      source.read,
		wake:      make(chan struct{}, 1),
		documents: map[string]*document{},
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.stream = newStream(in, out, s.log, s.finishReplies)
	s.conn = jsonrpc2.NewConn(s.stream, jsonrpc2.WithCodec(codec{}))
	s.pool = schedule.New(s.ctx, engine, schedule.Hooks{
		OnResult: func() { s.contain("taking in a result", s.refreshViews) },
		Slow: func(ctx context.Context, title string, search *schedule.Search) {
			s.contain("showing progress", func() { s.showProgress(ctx, title, search) })
		},
		Failed: func(err error) { s.log.Error("a search failed", zap.Error(err)) },
	})
	s.handlers = s.newHandlers()
	if opts.ClientProcess > 0 {
		s.watch(opts.ClientProcess)
	}
	return s
}

// shutdownTimeout bounds each wait at the end of a session, so that a stuck client cannot keep us alive.
const shutdownTimeout = 150 * time.Millisecond

func (s *server) run(ctx context.Context) error {
	s.spawn("announcing", s.announce)
	s.conn.Go(context.Background(), s.handle)
	var err error
	select {
	case err = <-s.stream.ended:
	case <-ctx.Done():
		err = ctx.Err()
	}
	s.stop()
	waitBriefly(func() {
		s.pool.Wait()
		s.tasks.Wait()
	})
	waitBriefly(s.stream.flushAndStop)
	return err
}

// finishReplies lets quick requests finish, and cancels the others. It must come
// before jsonrpc2 hears that the input has ended, after which it drops every reply.
func (s *server) finishReplies() {
	waitBriefly(s.replies.Wait)
	s.stop()
	waitBriefly(s.replies.Wait)
}

func waitBriefly(wait func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		wait()
	}()
	select {
	case <-done:
	case <-time.After(shutdownTimeout):
	}
}

// contain runs work, and logs its panic instead of crashing. All work outside a handler
// goes through it; handle does the same for handlers.
func (s *server) contain(doing string, work func()) {
	defer func() {
		if r := recover(); r != nil {
			s.log.Error("panic while "+doing, zap.Any("value", r), zap.Stack("stack"))
		}
	}()
	work()
}

// spawn runs work in a goroutine, under contain. The session waits for it before it ends.
func (s *server) spawn(doing string, work func()) {
	s.tasks.Go(func() { s.contain(doing, work) })
}

// notify only queues the message, so it may be called with the lock held.
func (s *server) notify(method string, params any) {
	if err := s.conn.Notify(s.ctx, method, params); err != nil {
		s.log.Debug("not sent", zap.String("method", method), zap.Error(err))
	}
}

// call sends the client a request and waits for the reply. On the read loop it would
// deadlock, since that loop reads the reply.
func (s *server) call(method string, params, result any) error {
	ctx, cancel := context.WithTimeout(s.ctx, time.Minute)
	defer cancel()
	_, err := s.conn.Call(ctx, method, params, result)
	if err != nil {
		s.log.Info("the client did not answer", zap.String("method", method), zap.Error(err))
	}
	return err
}

// tell sends the client a request, and neither waits for the reply nor reads it.
func (s *server) tell(method string, params any) {
	s.spawn("calling the client", func() { _ = s.call(method, params, nil) })
}

func (s *server) showMessage(kind protocol.MessageType, message string) {
	s.notify(protocol.MethodWindowShowMessage, &protocol.ShowMessageParams{Type: kind, Message: message})
}
