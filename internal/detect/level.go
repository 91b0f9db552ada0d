package detect

import (
	"slices"

	"snakels/parse"
	"snakels/parse/syntax"
)

// IsLevel reports whether a file is free of errors, or recognisably this format.
// Nothing rewrites a file unless the result is one, and no answer file is one.
// A file without cases is not: a lone 0 is more often an answer.
func IsLevel(f *parse.File) bool {
	valid := !slices.ContainsFunc(f.Diagnostics, func(d syntax.Diagnostic) bool { return d.Code.Severity() == syntax.Error })
	return len(f.Cases) > 0 && (valid || Recognise([]byte(f.Text[:min(len(f.Text), Prefix+1)])))
}
