package lsp

import (
	"fmt"
	"slices"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"snakels/internal/report"
	"snakels/parse/syntax"
	"snakels/solve"
)

var severities = map[syntax.Severity]protocol.DiagnosticSeverity{
	syntax.Error:       protocol.DiagnosticSeverityError,
	syntax.Warning:     protocol.DiagnosticSeverityWarning,
	syntax.Information: protocol.DiagnosticSeverityInformation,
}

// publish sends a document's diagnostics. The lock keeps the versions in order.
func (s *server) publish(d *document, searched []syntax.Diagnostic) {
	doc := d.current
	d.searched = searched
	shown, rest := report.Shown(report.Merge(doc.file.Diagnostics, searched))
	list := make([]protocol.Diagnostic, 0, len(shown)+1)
	for _, found := range shown {
		list = append(list, s.diagnostic(doc, found))
	}
	if rest += doc.file.Omitted; rest > 0 {
		list = append(list, protocol.Diagnostic{
			Range: doc.rangeOf(doc.file.Count.Span), Severity: protocol.DiagnosticSeverityInformation,
			Source: protocol.NewOptional("snakels"), Message: protocol.String(fmt.Sprintf("%d more not shown", rest)),
		})
	}
	for i := range doc.searches {
		list = append(list, s.noEffect(doc, i)...)
	}
	if s.pushesAnswers(doc) {
		list = append(list, s.answerDiagnostics(doc)...)
	}
	s.sendDiagnostics(&protocol.PublishDiagnosticsParams{
		URI: uri.URI(doc.uri), Version: protocol.NewOptional(doc.version), Diagnostics: list,
	})
}

// noEffect returns the hints on the idle relations of case i, if those are known. The lock must be held.
func (s *server) noEffect(doc *snapshot, i int) (list []protocol.Diagnostic) {
	facts := doc.facts[doc.searches[i]]
	if facts == nil || !doc.settings.noEffect {
		return nil
	}
	for _, found := range doc.file.NoEffect(i, facts.IdleRelations) {
		hint := s.diagnostic(doc, found)
		hint.Severity = protocol.DiagnosticSeverityHint
		if slices.Contains(s.client.TextDocument.Diagnostics.Tags.ValueSet, protocol.DiagnosticTagUnnecessary) {
			hint.Tags = protocol.NewDiagnosticTags(protocol.DiagnosticTagUnnecessary)
		}
		list = append(list, hint)
	}
	return list
}

// pushesAnswers reports whether a document's answers go out as diagnostics, not as inlay hints.
func (s *server) pushesAnswers(doc *snapshot) bool {
	return doc.settings.hintAnswers && s.client.keepsOldHints()
}

// maxPushedAnswers bounds the diagnostics that are sent again at every keystroke.
const maxPushedAnswers = 1000

func (s *server) answerDiagnostics(doc *snapshot) (list []protocol.Diagnostic) {
	answers := s.answers(doc)
	for i, a := range answers[:min(len(answers), maxPushedAnswers)] {
		if a.Status != solve.Invalid { // a case with errors has diagnostics already
			list = append(list, protocol.Diagnostic{
				Range: doc.rangeOf(doc.file.LensSpan(i)), Severity: protocol.DiagnosticSeverityHint, Code: protocol.String("answer"),
				Source: protocol.NewOptional("snakels"), Message: protocol.String(a.Title),
			})
		}
	}
	return list
}

func (s *server) clearDiagnostics(spelled string) {
	s.sendDiagnostics(&protocol.PublishDiagnosticsParams{
		URI: uri.URI(spelled), Diagnostics: []protocol.Diagnostic{},
	})
}

// sendDiagnostics uses the URI as the outbox's topic, so a slow client gets only the newest list.
func (s *server) sendDiagnostics(params *protocol.PublishDiagnosticsParams) {
	s.stream.enqueue(string(params.URI), jsonrpc2.AppendNotification(nil, protocol.MethodTextDocumentPublishDiagnostics, jsonrpc2.RawMessage(asJSON(params))))
}

func (s *server) diagnostic(doc *snapshot, d syntax.Diagnostic) protocol.Diagnostic {
	converted := protocol.Diagnostic{
		Range: doc.rangeOf(d.Span), Severity: severities[d.Code.Severity()], Code: protocol.String(d.Code),
		Source: protocol.NewOptional("snakels"), Message: protocol.String(d.Message),
	}
	if s.client.TextDocument.Diagnostics.Related {
		for _, link := range d.Related {
			converted.RelatedInformation = append(converted.RelatedInformation,
				protocol.DiagnosticRelatedInformation{Location: doc.location(link.Span), Message: link.Message})
		}
	}
	return converted
}

func (doc *snapshot) location(at syntax.Span) protocol.Location {
	return protocol.Location{URI: uri.URI(doc.uri), Range: doc.rangeOf(at)}
}
