package lsp

import (
	"maps"
	"slices"
	"strconv"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"snakels/internal/answer"
)

type phase int

const (
	starting phase = iota
	serving
	shutDown
)

func (p phase) admits(method string) error {
	switch {
	case method == protocol.MethodExit:
		return nil
	case p == starting && method != protocol.MethodInitialize:
		return jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "the server is not initialized")
	case p == serving && method == protocol.MethodInitialize:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is already initialized")
	case p == shutDown:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has shut down")
	}
	return nil
}

type initializeParams struct {
	ProcessID             protocol.LSPAny `json:"processId"`
	Capabilities          capabilities    `json:"capabilities"`
	InitializationOptions protocol.LSPAny `json:"initializationOptions"`
}

func (s *server) initialize(params *initializeParams) (any, error) {
	can := params.Capabilities
	s.client = client{capabilities: can, utf8: slices.Contains(can.General.PositionEncodings, "utf-8")}
	s.client.settings = s.readSettings(defaultSettings(can.TextDocument.CodeLens == nil), params.InitializationOptions)
	s.settings, s.phase = s.client.settings, serving
	// If the client's process cannot be found even now, it is in another container or on
	// another machine, and cannot be watched.
	if pid, err := strconv.ParseInt(string(params.ProcessID), 10, 32); err == nil && pid > 0 && isAlive(int(pid)) {
		s.watch(int(pid))
	}

	encoding := protocol.PositionEncodingKindUTF16
	if s.client.utf8 {
		encoding = protocol.PositionEncodingKindUTF8
	}
	const yes = protocol.Boolean(true)
	var actions protocol.CodeActionProvider = yes
	if can.TextDocument.CodeAction.Literals != nil {
		actions = &protocol.CodeActionOptions{CodeActionKinds: actionKinds}
	}
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "snakels", Version: protocol.NewOptional(s.version)},
		Capabilities: protocol.ServerCapabilities{
			PositionEncoding: encoding,
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: yes,
			},
			CodeLensProvider:           &protocol.CodeLensOptions{ResolveProvider: new(false)},
			ExecuteCommandProvider:     protocol.ExecuteCommandOptions{Commands: slices.Sorted(maps.Keys(commands))},
			CodeActionProvider:         actions,
			SemanticTokensProvider:     &protocol.SemanticTokensOptions{Legend: tokenLegend, Full: yes},
			SignatureHelpProvider:      &protocol.SignatureHelpOptions{TriggerCharacters: []string{" "}},
			CompletionProvider:         &protocol.CompletionOptions{}, // no trigger character: a list must never take an Enter
			InlayHintProvider:          yes,
			HoverProvider:              yes,
			DocumentSymbolProvider:     yes,
			FoldingRangeProvider:       yes,
			DefinitionProvider:         yes,
			ReferencesProvider:         yes,
			DocumentFormattingProvider: yes,
		},
	}, nil
}

func (s *server) initialized(*none) error {
	var registrations []protocol.Registration
	register := func(method string, options any) {
		registrations = append(registrations, protocol.Registration{ID: method, Method: method, RegisterOptions: asJSON(options)})
	}
	if s.client.Workspace.Settings.Dynamic {
		register(protocol.MethodWorkspaceDidChangeConfiguration, map[string]string{"section": section})
	}
	if s.client.Workspace.WatchedFiles.Dynamic {
		watchers := convert(answer.Globs(), func(glob string) protocol.FileSystemWatcher {
			return protocol.FileSystemWatcher{GlobPattern: protocol.Pattern(glob)}
		})
		register(protocol.MethodWorkspaceDidChangeWatchedFiles, protocol.DidChangeWatchedFilesRegistrationOptions{Watchers: watchers})
	}
	if len(registrations) > 0 {
		s.tell(protocol.MethodClientRegisterCapability, &protocol.RegistrationParams{Registrations: registrations})
	}
	s.askForSettings()
	return nil
}

func (s *server) shutdown(*none) (any, error) {
	s.phase = shutDown
	s.finishReplies()
	return nil, nil
}

func (s *server) exit(*none) error {
	if s.phase == shutDown {
		s.stream.end(nil)
	} else {
		s.stream.end(errNoShutdown)
	}
	return nil
}

// asJSON encodes one of our own values, which cannot fail.
func asJSON(value any) protocol.LSPAny {
	data, err := protocol.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
