package sim

import (
	"slices"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/social"
	"ville/maps/town"
)

// Notice is something pinned to a notice board. Only those who pass it learn it.
type Notice struct {
	Board  town.Address   `json:"board"`
	Author social.Name    `json:"author"`
	Text   string         `json:"text"`
	Posted clock.Time     `json:"posted"`
	Claims []social.Claim `json:"claims,omitempty"`
	ReadBy []social.Name  `json:"read_by,omitempty"`
}

func (w *World) post(text string) error {
	board, err := w.nearby(boardKind)
	if err != nil {
		return err
	}
	p := w.Player()
	notice := Notice{Board: board.Address, Author: p.Name(), Text: text, Posted: w.Now, ReadBy: []social.Name{p.Name()}}
	acts := w.env.Parser.Understand(text, english.Context{
		Speaker: p.Party(), Listener: english.Party{Name: "everyone"}, Now: w.Now, Here: p.Room, Gatherings: p.Gatherings(w.Now),
	})
	notice.Claims = p.Publish(&w.env, text, acts)
	w.Notices = append(slices.DeleteFunc(slices.Clone(w.Notices), w.faded), notice)
	w.record(Event{Kind: Posted, Who: p.Name(), Place: board.Address, Text: text, Acts: acts})
	return nil
}

func (w *World) faded(n Notice) bool { return w.Now.Sub(n.Posted) > noticeLife }

// Pinned lists the notices on a board.
func (w *World) Pinned(board town.Address) []Notice {
	return slices.DeleteFunc(slices.Clone(w.Notices), func(n Notice) bool { return n.Board != board || w.faded(n) })
}

func (w *World) readNotices(p *Person) {
	for i, n := range w.Notices {
		if p.Room != n.Board.Arena() || w.faded(n) || slices.Contains(n.ReadBy, p.Name()) ||
			!w.crowd.reaches(p.At, nearestSpot(w.Town.Place(n.Board), p.At).At, reach+1) {
			continue
		}
		w.Notices = slices.Clone(w.Notices)
		w.Notices[i].ReadBy = append(slices.Clip(n.ReadBy), p.Name())
		p.Read(&w.env, n.Author, n.Text, n.Claims)
	}
}
