package parse

// A Span is the bytes from Start up to End of [File.Text].
type Span struct{ Start, End int }

// A Number is an integer and its place. It is not Valid where the text has
// something else, or nothing; in the latter case its span is empty.
type Number struct {
	Span
	Value int
	Valid bool
}

// A Pair is a data line: a row and a column, or a key and the bean it unlocks.
type Pair [2]Number

// Span covers both numbers.
func (p Pair) Span() Span { return Span{p[0].Start, p[1].End} }

// Cell returns the pair's values, and whether both are valid.
func (p Pair) Cell() (Cell, bool) { return Cell{p[0].Value, p[1].Value}, p[0].Valid && p[1].Valid }

// A Section is one of the four lists of a case.
type Section int

// The sections, in the order of the text.
const (
	Snake Section = iota
	Beans
	Relations
	Walls
)

var (
	sections     = [4]Section{Snake, Beans, Relations, Walls}
	sectionNouns = [4]string{"snake segment", "bean", "relation", "wall"}
	headerNames  = [6]string{"H", "W", "L", "K", "R", "N"}
)

func (s Section) countName() string { return headerNames[2+s] }

// A Case is one level as it stands in the text.
type Case struct {
	Span
	// Header is H, W, L, K, R and N.
	Header [6]Number
	// Lines holds each [Section] as the text has it, which in a case with
	// errors may be more or fewer lines than the header declares.
	Lines [4][]Pair
	// Level is nil if the case has an error.
	Level *Level
}

// Count returns the header's count of a section.
func (c *Case) Count(s Section) Number { return c.Header[2+s] }

// HeaderSpan covers the six numbers of the header.
func (c *Case) HeaderSpan() Span { return Span{c.Start, c.Header[5].End} }
