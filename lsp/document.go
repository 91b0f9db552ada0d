package lsp

import (
	"cmp"
	"net/url"
	"path"
	"sort"

	"go.lsp.dev/uri"

	"snakels/internal/answer"
	"snakels/internal/detect"
	"snakels/internal/edit"
	"snakels/internal/pool"
	"snakels/parse"
)

// A source is one version of a document's text.
type source struct {
	mapper
	uri      string // as the client spells it
	version  int32
	editedAt int // the place of the last edit, or -1
	// A document is ours if its language or name declares it, or once its content
	// has been recognised. Only then is there a file.
	declared, recognised bool
	file                 *parse.File
}

func (src *source) read() {
	if !src.declared && !src.recognised {
		if src.recognised = detect.Recognise([]byte(src.text[:min(len(src.text), detect.Prefix+1)])); !src.recognised {
			return
		}
	}
	src.file = parse.Parse([]byte(src.text))
	if src.file.Text != src.text { // UTF-16 that the editor did not decode: no span would fit
		src.file = &parse.File{Text: src.text, Diagnostics: []parse.Diagnostic{{
			Code: parse.StrayCharacter, Message: "the file is UTF-16, which scanf cannot read: reopen it as that, and save it as UTF-8",
		}}}
	}
}

// A snapshot is all that a request needs of a document. It never changes.
type snapshot struct {
	source
	served   bool
	settings settings
	searches []*pool.Search // one a case, nil where the case has errors
}

func unserved() *snapshot {
	return &snapshot{source: source{mapper: newMapper("", false), file: &parse.File{}}}
}

// A document is an open text and what the client has been told of it. The
// server's lock guards it.
type document struct {
	source   source
	current  *snapshot
	stored   *answer.File       // its answer file, when last looked at
	searched []parse.Diagnostic // the published diagnostics that came from searches
	hasBoard bool               // whether the client has asked for its board
}

// documentKey is the same for every spelling of a URI.
func documentKey(spelled string) string {
	if parsed, err := uri.Parse(spelled); err == nil {
		return string(parsed)
	}
	return spelled
}

func (src *source) name() string {
	name, _ := url.PathUnescape(path.Base(src.uri))
	return cmp.Or(name, src.uri)
}

// diskPath is "" for a document that is no file.
func (src *source) diskPath() string {
	if parsed, err := uri.Parse(src.uri); err == nil && parsed.IsFile() {
		return parsed.FsPath()
	}
	return ""
}

func (s *server) snapshotOf(spelled string) *snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	if d := s.documents[documentKey(spelled)]; d != nil {
		return d.current
	}
	return unserved()
}

// update gives a document its next snapshot, under the lock. The searches of cases
// that did not change carry over.
func (s *server) update(d *document, src source) {
	old, next := d.current, unserved()
	if src.declared || src.recognised && s.settings.detect {
		next = &snapshot{source: src, served: true, settings: s.settings}
		levels := make([]*parse.Level, len(src.file.Cases))
		for i := range levels {
			levels[i] = src.file.Cases[i].Level
		}
		next.searches = s.pool.Want(src.name(), levels, s.settings.Terms)
	}
	d.source, d.current = src, next
	switch {
	case next.served:
		s.publish(d, answer.Diagnose(next.file, s.pool.Results(next.searches), d.stored))
	case old.served:
		s.clearDiagnostics(old.uri)
	}
	var edited *pool.Search
	if spot, ok := next.spotAt(src.editedAt); ok && src.editedAt >= 0 {
		edited = next.searches[spot.Case]
	}
	s.pool.Release(old.searches)
	s.pool.Start(edited)
	s.wakeAnnouncer()
}

// spotAt returns the data line at an offset, if its line has one, and the nearest case.
func (doc *snapshot) spotAt(offset int) (edit.Spot, bool) {
	cases := doc.file.Cases
	if len(cases) == 0 {
		return edit.Spot{}, false
	}
	offset = max(0, offset)
	line := doc.wholeLines(point(offset))
	// Between two cases the earlier one wins, unless the later starts on this line.
	i := max(0, sort.Search(len(cases), func(i int) bool { return cases[i].Start > offset })-1)
	if i+1 < len(cases) && cases[i].End < line.Start && cases[i+1].Start <= line.End {
		i++
	}
	spot := edit.Spot{Case: i}
	for s, section := range cases[i].Lines {
		for j, p := range section {
			first := !spot.OnLine && cases[i].HeaderSpan().End < line.Start
			if touches(p.Span(), line) && (first || p[0].Start <= offset) {
				spot = edit.Spot{Case: i, OnLine: true, Section: parse.Section(s), Line: j}
			}
		}
	}
	return spot, true
}

func (doc *snapshot) pairAt(spot edit.Spot) parse.Pair {
	return doc.file.Cases[spot.Case].Lines[spot.Section][spot.Line]
}
