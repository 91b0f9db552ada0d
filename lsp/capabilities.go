package lsp

import (
	"slices"

	"go.lsp.dev/protocol"

	"snakels/internal/ide"
)

// client is what initialize told us. We send it nothing that it has not declared.
type client struct {
	capabilities
	utf8     bool     // positions count bytes, not UTF-16 units
	settings settings // the defaults, overridden by initializationOptions
}

// capabilities holds only what we read, so that nothing else that a client sends can
// fail to decode, and absent parts are false, not nil.
type capabilities struct {
	General struct {
		PositionEncodings []string `json:"positionEncodings"`
	} `json:"general"`
	Window struct {
		WorkDoneProgress bool `json:"workDoneProgress"`
		ShowDocument     struct {
			Support bool `json:"support"`
		} `json:"showDocument"`
	} `json:"window"`
	Workspace struct {
		ApplyEdit     bool        `json:"applyEdit"`
		Configuration bool        `json:"configuration"`
		CodeLens      refreshable `json:"codeLens"`
		InlayHint     refreshable `json:"inlayHint"`
		Settings      registrable `json:"didChangeConfiguration"`
		WatchedFiles  registrable `json:"didChangeWatchedFiles"`
		Edit          struct {
			DocumentChanges    bool     `json:"documentChanges"`
			ResourceOperations []string `json:"resourceOperations"`
		} `json:"workspaceEdit"`
	} `json:"workspace"`
	TextDocument struct {
		CodeLens   *protocol.LSPAny `json:"codeLens"`
		InlayHint  *protocol.LSPAny `json:"inlayHint"`
		Completion struct {
			Item struct {
				Snippets bool `json:"snippetSupport"`
			} `json:"completionItem"`
		} `json:"completion"`
		CodeAction struct {
			Literals    *protocol.LSPAny `json:"codeActionLiteralSupport"`
			IsPreferred bool             `json:"isPreferredSupport"`
		} `json:"codeAction"`
		Diagnostics struct {
			Related bool `json:"relatedInformation"`
			Tags    struct {
				ValueSet []protocol.DiagnosticTag `json:"valueSet"`
			} `json:"tagSupport"`
		} `json:"publishDiagnostics"`
		SignatureHelp struct {
			Information struct {
				Parameters struct {
					Offsets bool `json:"labelOffsetSupport"`
				} `json:"parameterInformation"`
			} `json:"signatureInformation"`
		} `json:"signatureHelp"`
		DocumentSymbol struct {
			Hierarchical bool `json:"hierarchicalDocumentSymbolSupport"`
			Kinds        struct {
				ValueSet []protocol.SymbolKind `json:"valueSet"`
			} `json:"symbolKind"`
		} `json:"documentSymbol"`
		FoldingRange struct {
			Limit int `json:"rangeLimit"`
		} `json:"foldingRange"`
		Hover struct {
			ContentFormat []protocol.MarkupKind `json:"contentFormat"`
		} `json:"hover"`
	} `json:"textDocument"`
}

type refreshable struct {
	Refresh bool `json:"refreshSupport"`
}

type registrable struct {
	Dynamic bool `json:"dynamicRegistration"`
}

// keepsOldHints reports whether the client shows inlay hints but cannot be asked to refresh
// them. An answer in one would outlive an edit further down.
func (c *client) keepsOldHints() bool {
	return c.TextDocument.InlayHint != nil && !c.Workspace.InlayHint.Refresh
}

// prefersMarkdown reports whether the client lists Markdown before plain text for hovers.
func (c *client) prefersMarkdown() bool {
	formats := c.TextDocument.Hover.ContentFormat
	markdown := slices.Index(formats, protocol.MarkupKindMarkdown)
	return markdown >= 0 && !slices.Contains(formats[:markdown], protocol.MarkupKindPlainText)
}

// kindOf falls back on one of the first 18 kinds of symbol, which every client knows.
func (c *client) kindOf(symbol ide.Symbol) protocol.SymbolKind {
	switch {
	case symbol.Case != "":
		return protocol.SymbolKindArray
	case slices.Contains(c.TextDocument.DocumentSymbol.Kinds.ValueSet, protocol.SymbolKindStruct):
		return protocol.SymbolKindStruct
	}
	return protocol.SymbolKindClass
}
