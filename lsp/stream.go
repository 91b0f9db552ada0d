package lsp

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.uber.org/zap"

	"snakels/internal/level"
)

// maxFrame leaves room for the largest file, escaped as JSON.
const maxFrame = 4 * level.MaxFileSize

// A stream reads and writes LSP's frames. It replaces jsonrpc2's stream, which ends the session at the
// first bad frame and allocates whatever length a header claims.
type stream struct {
	*outbox
	in  *bufio.Reader
	log *zap.Logger

	beforeEnd func()
	over      bool       // only the read loop uses it
	ended     chan error // gives what Serve returns; it has room for the read loop's and each watcher's
}

func newStream(in io.Reader, out io.Writer, log *zap.Logger, beforeEnd func()) *stream {
	return &stream{
		outbox: newOutbox(out, log), in: bufio.NewReaderSize(in, 64<<10), log: log,
		beforeEnd: beforeEnd, ended: make(chan error, 3),
	}
}

// end stops reading, and so ends the session. Only the read loop calls it.
func (s *stream) end(err error) {
	s.beforeEnd()
	s.over = true
	s.ended <- err
}

// Read returns the next message. It answers a bad frame with an error, and skips it.
func (s *stream) Read(context.Context) (jsonrpc2.Message, int64, error) {
	for !s.over {
		body, err := s.readFrame()
		switch {
		case errors.Is(err, io.EOF):
			s.end(nil)
		case err != nil:
			s.end(fmt.Errorf("reading from the client: %w", err))
		default:
			message, err := jsonrpc2.DecodeMessage(body)
			if err == nil {
				return message, int64(len(body)), nil
			}
			s.refuse(err)
		}
	}
	return nil, 0, io.EOF
}

// readFrame returns io.EOF only if the input ends between frames.
func (s *stream) readFrame() ([]byte, error) {
	for {
		length, err := s.readHeader()
		switch {
		case err != nil:
			return nil, err
		case length < 0:
			s.refuse(jsonrpc2.NewError(jsonrpc2.ParseError, "the header has no valid Content-Length"))
		case length > maxFrame:
			s.refuse(jsonrpc2.Errorf(jsonrpc2.InvalidRequest, "a message of %d bytes is larger than the limit, %d", length, maxFrame))
			if _, err := io.CopyN(io.Discard, s.in, length); err != nil {
				return nil, midFrame(err)
			}
		default:
			// Past a megabyte the buffer grows with what arrives, not with what is claimed.
			body := bytes.NewBuffer(make([]byte, 0, min(length, 1<<20)+bytes.MinRead))
			_, err := io.CopyN(body, s.in, length)
			return body.Bytes(), midFrame(err)
		}
	}
}

// readHeader returns the Content-Length, or -1. It finds the field anywhere in a
// line, so that it finds the next frame after one whose length was wrong.
func (s *stream) readHeader() (int64, error) {
	const field = "content-length:"
	length, started := int64(-1), false
	for {
		line, err := s.in.ReadSlice('\n')
		line = bytes.ToLower(bytes.TrimSpace(line))
		switch failed := err != nil && !errors.Is(err, bufio.ErrBufferFull); {
		case failed && (started || len(line) > 0):
			return 0, midFrame(err)
		case failed:
			return 0, err
		case len(line) == 0 && started:
			return length, nil
		}
		started = len(line) > 0
		if i := bytes.LastIndex(line, []byte(field)); i >= 0 {
			if length, err = strconv.ParseInt(string(bytes.TrimSpace(line[i+len(field):])), 10, 64); err != nil {
				length = -1
			}
		}
	}
}

func midFrame(err error) error {
	if errors.Is(err, io.EOF) {
		return fmt.Errorf("a message was cut short: %w", io.ErrUnexpectedEOF)
	}
	return err
}

func (s *stream) refuse(err error) {
	s.log.Warn("refused a frame", zap.Error(err))
	s.enqueue("", jsonrpc2.AppendResponse(nil, jsonrpc2.ID{}, nil, err))
}

func (s *stream) Write(_ context.Context, message jsonrpc2.Message) (int64, error) {
	body := jsonrpc2.AppendMessage(nil, message)
	s.enqueue("", body)
	return int64(len(body)), nil
}

// Close does nothing: the reader and the writer belong to the caller of Serve.
func (*stream) Close() error { return nil }

// codec gives jsonrpc2 the protocol package's JSON, which knows LSP's unions.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }
