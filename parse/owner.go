package parse

import (
	"sort"
	"strings"
)

// owners holds the stretch of text that belongs to each case: its numbers, and
// whatever else is on its first and last lines.
type owners []Span

func newOwners(f *File) owners {
	all := make(owners, len(f.Cases))
	from := f.Count.End
	for i, c := range f.Cases {
		until := len(f.Text)
		if i+1 < len(f.Cases) {
			until = f.Cases[i+1].Start
		}
		all[i] = Span{c.Start, until}
		if at := strings.LastIndexAny(f.Text[from:c.Start], "\r\n"); at >= 0 {
			all[i].Start = from + at + 1
		}
		if at := strings.IndexAny(f.Text[c.End:until], "\r\n"); at >= 0 {
			all[i].End = c.End + at
		}
		from = c.End
	}
	return all
}

// of returns the number of the case at an offset, or 0 outside every case.
func (o owners) of(offset int) int {
	i := sort.Search(len(o), func(i int) bool { return o[i].End > offset })
	if i == len(o) || offset < o[i].Start {
		return 0
	}
	return i + 1
}
