package lsp

import (
	"context"
	"fmt"
	"strings"

	"go.lsp.dev/protocol"

	"snakels/internal/answer"
	"snakels/internal/base/lines"
	"snakels/internal/detect"
	"snakels/internal/layout"
	"snakels/parse"
)

// formatting never fails, since that would stop or spoil a save.
func (s *server) formatting(_ context.Context, doc *snapshot, _ *none) ([]protocol.TextEdit, error) {
	if strings.TrimSpace(doc.text) == "" {
		return []protocol.TextEdit{}, nil
	}
	var edits []parse.Edit
	var cause, why string
	if obstacle := layout.Obstacle(doc.file.File); obstacle != nil {
		cause, why = string(obstacle.Code), fmt.Sprintf("line %d needs mending first: %s", doc.lineNumber(obstacle.Start), obstacle.Message)
	} else if edits = layout.Format(doc.file.File, lines.Ending(doc.text)); len(edits) > 0 && !doc.leavesALevel(edits) {
		edits, cause, why = nil, "no level", "it does not look like a level file"
	}
	if s.isNewRefusal(doc, cause) {
		s.showMessage(protocol.MessageTypeWarning, doc.name()+" is not formatted: "+why)
	}
	return doc.textEdits(edits), nil
}

// isNewRefusal lets a kind of cause be given once in a row: a request does not say whether
// the user made it, or each save of a level that is being typed does.
func (s *server) isNewRefusal(doc *snapshot, cause string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	d := s.documents[documentKey(doc.uri)]
	if d == nil || d.unformatted == cause {
		return false
	}
	d.unformatted = cause
	return cause != ""
}

// leavesALevel guards edits that rewrite a whole text unseen.
func (doc *snapshot) leavesALevel(edits []parse.Edit) bool {
	if len(doc.file.Cases) > 0 && !answer.HasErrors(doc.file.File) {
		return true // such edits change no number, and a second parse would double the memory
	}
	return detect.IsLevel(parse.Parse([]byte(parse.Apply(doc.text, edits))))
}
