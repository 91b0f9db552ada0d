package lsp

import (
	"fmt"

	"go.lsp.dev/protocol"

	"snakels/internal/detect"
)

// documentParams stands in for the protocol package's types, which respell or refuse
// URIs and take `"range": null` for an empty range.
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
	key := documentKey(item.URI)
	s.mu.Lock()
	if s.documents[key] == nil {
		s.documents[key] = &document{current: unserved(), outdate: func() {}}
	}
	d := s.documents[key]
	s.mu.Unlock()
	empty := source{mapper: newMapper("", s.client.utf8), uri: item.URI, declared: item.LanguageID == "snake" || detect.Named(item.URI)}
	s.revise(d, &revision{opens: &empty, changes: []contentChange{{Text: item.Text}}, version: item.Version})
	return nil
}

func (s *server) didChange(params *documentParams) error {
	s.mu.Lock()
	d := s.documents[documentKey(params.TextDocument.URI)]
	s.mu.Unlock()
	if d == nil {
		return fmt.Errorf("%s is not open", params.TextDocument.URI)
	}
	s.revise(d, &revision{changes: params.ContentChanges, version: params.TextDocument.Version})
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
