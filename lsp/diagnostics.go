package lsp

import (
	"fmt"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"snakels/internal/report"
	"snakels/parse"
)

var severities = map[parse.Severity]protocol.DiagnosticSeverity{
	parse.Error:       protocol.DiagnosticSeverityError,
	parse.Warning:     protocol.DiagnosticSeverityWarning,
	parse.Information: protocol.DiagnosticSeverityInformation,
}

// publish sends a document's diagnostics. The lock keeps the versions in order.
func (s *server) publish(d *document, searched []parse.Diagnostic) {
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
	s.sendDiagnostics(&protocol.PublishDiagnosticsParams{
		URI: uri.URI(doc.uri), Version: protocol.NewOptional(doc.version), Diagnostics: list,
	})
}

func (s *server) clearDiagnostics(spelled string) {
	s.sendDiagnostics(&protocol.PublishDiagnosticsParams{
		URI: uri.URI(spelled), Diagnostics: []protocol.Diagnostic{},
	})
}

// sendDiagnostics names the document as the topic: each list replaces the one before.
func (s *server) sendDiagnostics(params *protocol.PublishDiagnosticsParams) {
	s.stream.enqueue(string(params.URI), jsonrpc2.AppendNotification(nil, protocol.MethodTextDocumentPublishDiagnostics, jsonrpc2.RawMessage(asJSON(params))))
}

func (s *server) diagnostic(doc *snapshot, d parse.Diagnostic) protocol.Diagnostic {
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

func (doc *snapshot) location(at parse.Span) protocol.Location {
	return protocol.Location{URI: uri.URI(doc.uri), Range: doc.rangeOf(at)}
}
