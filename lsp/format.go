package lsp

import (
	"context"
	"fmt"
	"strings"

	"go.lsp.dev/protocol"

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
	var where, why string
	if obstacle := layout.Obstacle(doc.file.File); obstacle != nil {
		where, why = fmt.Sprintf("line %d needs mending first: ", doc.lineNumber(obstacle.Start)), obstacle.Message
	} else if edits = layout.Format(doc.file.File, lines.Ending(doc.text)); len(edits) > 0 && !doc.leavesALevel(edits) {
		edits, why = nil, "it does not look like a level file"
	}
	if s.isNewRefusal(doc, why) {
		s.showMessage(protocol.MessageTypeWarning, fmt.Sprintf("%s is not formatted: %s%s", doc.name(), where, why))
	}
	return doc.textEdits(edits), nil
}

// isNewRefusal lets a reason be given once in a row: a request does not say whether the
// user made it, or each save does.
func (s *server) isNewRefusal(doc *snapshot, why string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	d := s.documents[documentKey(doc.uri)]
	if d == nil || d.unformatted == why {
		return false
	}
	d.unformatted = why
	return why != ""
}

// leavesALevel guards edits that rewrite a whole text unseen.
func (doc *snapshot) leavesALevel(edits []parse.Edit) bool {
	return detect.IsLevel(parse.Parse([]byte(parse.Apply(doc.text, edits))))
}
