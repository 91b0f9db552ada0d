package parse

import (
	"snakels/internal/level"
	"snakels/parse/internal/diagnose"
	"snakels/parse/internal/lex"
	"snakels/parse/internal/track"
)

// A History reads the versions of a text that is being edited. A line that an edit did
// not touch keeps its role, a new line takes one from its neighbours, and an undo brings
// back the reading with the text. What the judge reads without an error is still read
// so, with a [syntax.RoleChanged] warning if that gives an untouched line another role. Any
// other text has an error.
//
// The zero History has seen no text. A History is a value: reading does not change it.
type History struct{ state track.State }

// Read reads the next version of the text, and returns the history that ends with it.
// began is the offset in the version before at which the edit began, or -1 if that is
// not known.
//
// While a count is wrong, the relations of a case have the numbers of the beans that they
// named. One that names a bean that is gone keeps its numbers, but that bean's is not Valid.
func (h History) Read(text string, began int) (*File, History) {
	if len(text) > level.MaxFileSize {
		return diagnose.TooLarge(text), History{}
	}
	tokens, marks := lex.Split(text)
	state, layout := h.state.Next(tokens, began)
	return diagnose.File(tokens, marks, layout, false), History{state}
}

// Accept returns a history in which a case, counted from 1, was meant as the judge reads
// it. Reading the same text again then gives that case no [syntax.RoleChanged] warning.
func (h History) Accept(number int) History { return History{h.state.Accept(number - 1)} }
