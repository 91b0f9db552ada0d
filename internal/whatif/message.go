package whatif

import (
	"slices"

	"snakels/internal/answer"
	"snakels/solve"
)

// A Message is a view in JSON, with all that an editor needs to draw it.
type Message struct {
	Done   bool   `json:"done"`
	Title  string `json:"title"`
	Best   place  `json:"best,omitzero"`
	Fewest place  `json:"fewest,omitzero"`
	Legend []Sign `json:"legend"`
	Cells  []Mark `json:"cells"`
}

type place struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// An Entry is an outcome in JSON, spelled as `snakels solve --json` spells a case.
type Entry struct {
	place
	Status  solve.Status `json:"status"`
	Steps   *int         `json:"steps,omitzero"`
	AtLeast *int         `json:"atLeast,omitzero"`
	Routes  int          `json:"routes,omitzero"` // only where the steps stay
}

// A Mark is an outcome as it is drawn.
type Mark struct {
	Entry
	Effect  Effect `json:"effect"`
	Marked  bool   `json:"marked"`
	Longest bool   `json:"longest,omitzero"`
	Fewest  bool   `json:"fewest,omitzero"`
	Label   string `json:"label"`
	Text    string `json:"text"`
}

// A Sign is one of a map's labels, as an example of its kind.
type Sign struct {
	Effect  Effect `json:"effect"`
	Sign    string `json:"sign"`
	Meaning string `json:"meaning"`
}

// signs is the whole legend, in order.
var signs = []Sign{
	{Effect: Longer, Meaning: "steps, longer"},
	{Effect: Shorter, Meaning: "steps, shorter"},
	{Effect: Solves, Meaning: "steps, solves it"},
	{Effect: FewerRoutes, Meaning: "same steps, fewer routes"},
	{Effect: MoreRoutes, Meaning: "same steps, more routes"},
	{Effect: Unsolvable, Meaning: "no solution"},
	{Effect: Unknown, Meaning: "a search gave up"},
}

// legend lists the signs that some of the views use.
func legend(label func(View, Outcome) string, views ...View) []Sign {
	used := []Sign{}
	for _, sign := range signs {
		for _, v := range views {
			if i := slices.IndexFunc(v.Cells, func(o Outcome) bool { return v.Marked(o) && v.Effect(o) == sign.Effect }); i >= 0 {
				used = append(used, Sign{sign.Effect, label(v, v.Cells[i]), sign.Meaning})
				break
			}
		}
	}
	return used
}

// Entry describes an outcome.
func (v View) Entry(o Outcome) Entry {
	e := answer.NewEntry("", 0, o.Result)
	entry := Entry{place: place(o.Cell), Status: e.Status, Steps: e.Steps, AtLeast: e.AtLeast}
	if o.Steps == v.Present.Steps {
		entry.Routes = o.Routes.Capped()
	}
	return entry
}

// Message describes the view.
func (v View) Message() Message {
	best, _ := v.Best()
	fewest, _ := v.Fewest()
	m := Message{v.Done, v.Title(), place(best.Cell), place(fewest.Cell), legend(View.Label, v), []Mark{}}
	for _, o := range v.Cells {
		m.Cells = append(m.Cells, Mark{
			Entry: v.Entry(o), Effect: v.Effect(o), Marked: v.Marked(o), Label: v.Label(o), Text: v.Text(o),
			Longest: o.Status == best.Status && o.Steps == best.Steps,
			Fewest:  v.Effect(o) == FewerRoutes && o.Routes == fewest.Routes,
		})
	}
	return m
}
