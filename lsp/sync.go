package lsp

import (
	"fmt"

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

func (s *server) didOpen(params *documentParams) error {
	item := params.TextDocument
	if item.URI == "" {
		return invalidParams("textDocument.uri is missing")
	}
	key := documentKey(item.URI)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.documents[key] == nil {
		s.documents[key] = &document{current: unserved(), outdate: func() {}}
	}
	declared := item.LanguageID == "snake" || detect.Named(item.URI)
	s.parse(s.documents[key], source{mapper: newMapper(item.Text, s.client.utf8), uri: item.URI, version: item.Version, declared: declared}, -1)
	return nil
}

func (s *server) didChange(params *documentParams) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	d := s.documents[documentKey(params.TextDocument.URI)]
	if d == nil {
		return fmt.Errorf("%s is not open", params.TextDocument.URI)
	}
	src := d.source
	edited, began := applyChanges(src.mapper, params.ContentChanges)
	src.mapper, src.version = edited, params.TextDocument.Version
	s.parse(d, src, began)
	return nil
}

// parse makes a changed text the document's. The text stays the editor's even if the parser panics.
func (s *server) parse(d *document, src source, began int) {
	before := src.file
	src.file = nil
	s.contain("parsing", func() { src = s.read(src, before, began) })
	s.update(d, src)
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
