package lsp

import (
	"context"

	"snakels/internal/edit"
	"snakels/internal/ide"
	"snakels/internal/level"
)

// maxThumbnails bounds one reply, whatever the size of the file.
const maxThumbnails = 100

type overviewParams struct {
	caseParams      // the first case
	Count      int  `json:"count"`
	Facts      bool `json:"facts"`
}

type thumbnail struct {
	Case   int               `json:"case"`
	Height int               `json:"height"`
	Width  int               `json:"width"`
	Snake  []level.Cell      `json:"snake"`
	Beans  []boardItem       `json:"beans"`
	Walls  []level.Cell      `json:"walls"`
	Locked []int             `json:"locked"`
	Answer ide.AnswerSummary `json:"answer"`
	Facts  *ide.BoardFacts   `json:"facts,omitzero"`
}

func (s *server) overview(ctx context.Context, doc *snapshot, first int, params *overviewParams) ([]thumbnail, error) {
	end := min(first+min(max(params.Count, 0), maxThumbnails), len(doc.file.Cases))
	s.awaitAtMost(ctx, doc.searches[first:end], answerGrace)
	answers, page := s.answers(doc), []thumbnail{}
	cellOf := func(item ide.Item) level.Cell { return item.Cell }
	for i := first; i < end; i++ {
		answers[i].Route = "" // a thumbnail shows none
		b := doc.file.Board(edit.Spot{Case: i}, answers[i])
		snake, beans, walls := convert(b.Snake, cellOf), convert(b.Beans, doc.boardItem), convert(b.Walls, cellOf)
		page = append(page, thumbnail{i + 1, b.Height, b.Width, snake, beans, walls, b.Locked, b.Answer.AnswerSummary, nil})
	}
	if params.Facts {
		for i, facts := range s.facts(doc, first, end) {
			page[i].Facts = ide.NewBoardFacts(facts)
		}
	}
	return page, nil
}
