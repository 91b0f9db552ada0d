package lsp

import (
	"context"

	"snakels/internal/ide"
)

// maxThumbnails bounds one reply, whatever the size of the file.
const maxThumbnails = 100

type overviewParams struct {
	caseParams     // the first case
	Count      int `json:"count"`
}

type thumbnail struct {
	Case   int           `json:"case"`
	Height int           `json:"height"`
	Width  int           `json:"width"`
	Snake  []cell        `json:"snake"`
	Beans  []cell        `json:"beans"`
	Walls  []cell        `json:"walls"`
	Answer answerSummary `json:"answer"`
}

func (s *server) overview(ctx context.Context, doc *snapshot, params *overviewParams) ([]thumbnail, error) {
	first, err := doc.caseIndex(params.caseParams)
	if err != nil {
		return nil, err
	}
	end := min(first+min(max(params.Count, 0), maxThumbnails), len(doc.file.Cases))
	s.awaitAtMost(ctx, doc.searches[first:end], answerGrace)
	answers, page := s.answers(doc), []thumbnail{}
	for i := first; i < end; i++ {
		l := ide.Thumbnail(&doc.file.Cases[i])
		page = append(page, thumbnail{i + 1, l.Height, l.Width, cells(l.Snake), cells(l.Beans), cells(l.Walls), summarise(answers[i])})
	}
	return page, nil
}
