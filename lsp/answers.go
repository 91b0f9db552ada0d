package lsp

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"

	"go.lsp.dev/protocol"
	"go.uber.org/zap"

	"snakels/internal/answer"
	"snakels/internal/files"
	"snakels/internal/level"
	"snakels/internal/schedule"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
)

func (s *server) answerFile(doc *snapshot) *answer.File {
	path := doc.diskPath()
	if path == "" {
		return nil
	}
	stored, err := answer.Find(path)
	if err != nil {
		s.log.Info("cannot read the answer file", zap.Error(err))
	}
	return stored
}

// answerFixes returns the quick fix for a stale answer file. It is a command, not an edit,
// so that the file is saved at once.
func (s *server) answerFixes(doc *snapshot, selected syntax.Span) []protocol.CodeAction {
	stored, results := s.answerFile(doc), s.pool.Results(doc.searches)
	d, ok := doc.file.StaleAnswer(selected, results, stored)
	if !ok || stored.Foreign {
		return nil
	}
	title := "Write the answers to " + text.List(convert(stored.Stale(results), filepath.Base), "and")
	return []protocol.CodeAction{{
		Title: title, Kind: new(protocol.CodeActionKindQuickFix), Diagnostics: []protocol.Diagnostic{s.diagnostic(doc, d)},
		Command: commandTarget{URI: doc.uri, ShowError: true}.command(title, commandWriteAnswers),
	}}
}

func (s *server) writeAnswers(ctx context.Context, doc *snapshot, _ *commandTarget) (any, error) {
	if err := s.pool.Await(ctx, doc.searches, schedule.Answered); err != nil {
		return nil, err
	}
	path, results := doc.diskPath(), s.pool.Results(doc.searches)
	switch {
	case !answer.Complete(doc.file.File, results):
		return nil, requestFailed(errors.New("the answer file is left alone: the file has an error, or a case has no answer"))
	case path == "" || !s.isSaved(doc):
		return nil, requestFailed(fmt.Errorf("save %s first: the answers must match the file on disk", doc.name()))
	}
	stored, err := answer.Find(path)
	if err == nil {
		_, err = answer.Write(path, stored, results)
	}
	if err != nil {
		return nil, requestFailed(err)
	}
	s.wakeAnnouncer()
	return nil, nil
}

// isSaved reports whether the file on disk has the same levels as the document. Bytes
// cannot be compared, since editors convert encodings and line ends.
func (s *server) isSaved(doc *snapshot) bool {
	content, err := files.Read(doc.diskPath(), level.MaxFileSize+1)
	if err != nil {
		return false
	}
	saved := parse.Parse(content)
	return !saved.HasErrors() && slices.EqualFunc(saved.Cases, doc.file.Cases, func(a, b parse.Case) bool {
		return reflect.DeepEqual(a.Level, b.Level)
	})
}
