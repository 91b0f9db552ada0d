package lsp

import (
	"fmt"
	"slices"

	"go.lsp.dev/protocol"

	"snakels/internal/detect"
	"snakels/parse"
)

// documentParams stands in for the protocol package's types, which respell URIs
// and take `"range": null` for an empty range.
type documentParams struct {
	TextDocument struct {
		URI        string `json:"uri"`
		Version    int32  `json:"version"`
		LanguageID string `json:"languageId"`
		Text       string `json:"text"`
	} `json:"textDocument"`
	ContentChanges []contentChange `json:"contentChanges"`
}

type contentChange struct {
	Range *protocol.Range `json:"range"`
	Text  string          `json:"text"`
}

func (s *server) didOpen(params *documentParams) error {
	item := params.TextDocument
	if item.URI == "" {
		return invalidParams("textDocument.uri is missing")
	}
	src := source{
		mapper: newMapper(item.Text, s.client.utf8), uri: item.URI, version: item.Version,
		declared: item.LanguageID == "snake" || detect.Named(item.URI),
	}
	src.read(-1)
	s.mu.Lock()
	defer s.mu.Unlock()
	key := documentKey(item.URI)
	if s.documents[key] == nil {
		s.documents[key] = &document{current: unserved(), outdate: func() {}}
	}
	s.update(s.documents[key], src)
	return nil
}

func (s *server) didChange(params *documentParams) error {
	s.mu.Lock()
	d := s.documents[documentKey(params.TextDocument.URI)]
	if d == nil {
		s.mu.Unlock()
		return fmt.Errorf("%s is not open", params.TextDocument.URI)
	}
	src := d.source
	s.mu.Unlock()

	began := -1
	if changes := params.ContentChanges; len(changes) > 0 && changes[0].Range != nil {
		began = src.span(*changes[0].Range).Start
	}
	src.mapper, src.version = applyChanges(src.mapper, params.ContentChanges), params.TextDocument.Version
	src.read(began)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.update(d, src)
	return nil
}

func (s *server) didClose(params *documentParams) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := documentKey(params.TextDocument.URI)
	if d := s.documents[key]; d != nil {
		delete(s.documents, key)
		s.update(d, source{})
	}
	return nil
}

// applyChanges makes each change to the result of the one before. Editors send a
// large edit as many changes from the bottom up, and those share one pass.
func applyChanges(m mapper, changes []contentChange) mapper {
	var pending []parse.Edit
	flush := func() {
		if len(pending) > 0 {
			slices.Reverse(pending)
			m, pending = newMapper(parse.Apply(m.text, pending), m.utf8), nil
		}
	}
	for _, change := range changes {
		if change.Range == nil {
			m, pending = newMapper(change.Text, m.utf8), nil
			continue
		}
		if n := len(pending); n > 0 && m.span(*change.Range).End >= pending[n-1].Start {
			flush()
		}
		pending = append(pending, parse.Edit{Span: m.span(*change.Range), NewText: change.Text})
	}
	flush()
	return m
}
