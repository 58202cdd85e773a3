package report

import (
	"bytes"
	"fmt"
	"html/template"
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/assets"
	"ville/game/study/internal/result"
	"ville/maps/town"
)

// How much of the transcripts the page holds, over all seeds, so that it opens
// quickly. The CSV files hold the rest.
const (
	shownLines    = 12000
	shownSubjects = 25
	shownDoubts   = 2000
)

// pageData is what the template is given.
type pageData struct {
	*Report
	Outline, Seeds, Off string
	Groups              []figureGroup // the paper's measures first
	Diffusion           []*drawing
	Conditions          []result.Condition
	Scores              []scoreRow
	Ratings             []*drawing
	Chapters            []chapter
	Tables              []string
}

type figureGroup struct {
	Title string
	Rows  []figureRow
}

type figureRow struct {
	Figure
	Strip *drawing
}

// chapter is one seed in detail.
type chapter struct {
	result.Run
	Trees         []*drawing
	Before, After *drawing
	Guests        []result.Guest  // those who accepted, those who did not, and those never asked
	Topical       []result.Answer // at the end
	Doubtful      []result.Answer // false or unclear
	Interviews    []interview
	Talks         [][]result.Line
}

type interview struct {
	Resident  social.Name
	Questions [][]result.Answer // each by condition
}

func (r *Report) page() ([]byte, error) {
	t, err := template.New("").Funcs(template.FuncMap{
		"moment": moment, "percent": percent,
		"place": func(a town.Address) string { return string(a.Sector()) },
	}).ParseFS(assets.Study(), "*.html", "*.css")
	var out bytes.Buffer
	if err == nil {
		err = t.ExecuteTemplate(&out, "report.html", r.pageData())
	}
	if err != nil {
		return nil, fmt.Errorf("writing the page: %w", err)
	}
	return out.Bytes(), nil
}

func moment(t clock.Time) string { return t.Calendar().Format("Mon 15:04") }

func (r *Report) pageData() pageData {
	p := pageData{
		Report: r, Outline: r.outline(), Seeds: r.seeds(), Off: r.switchedOff(),
		Conditions: result.Conditions(), Scores: r.scoreRows(), Tables: Names()[1:],
	}
	for _, f := range r.Figures {
		if len(p.Groups) == 0 || p.Groups[len(p.Groups)-1].Title != f.group {
			p.Groups = append(p.Groups, figureGroup{Title: f.group})
		}
		g := &p.Groups[len(p.Groups)-1]
		g.Rows = append(g.Rows, figureRow{f, r.strip(f)})
	}
	for topic := range r.Runs[0].Topics {
		p.Diffusion = append(p.Diffusion, r.diffusion(topic))
	}
	for _, panel := range r.Panels {
		p.Ratings = append(p.Ratings, r.believability(panel))
	}
	for _, rec := range r.records {
		p.Chapters = append(p.Chapters, newChapter(rec, len(r.records)))
	}
	return p
}

func newChapter(rec *result.Record, seeds int) chapter {
	run := rec.Run
	c := chapter{
		Run: run, Talks: talks(rec.Lines, shownLines/seeds), Interviews: interviews(rec.Answers, max(1, shownSubjects/seeds)),
		Before: network("Acquaintance at the start", rec.Cast, run.TiesStart, run.TiesStart),
		After:  network("Acquaintance at the end", rec.Cast, run.TiesEnd, run.TiesStart),
	}
	if run.Gathering != nil {
		c.Guests = slices.SortedStableFunc(slices.Values(run.Gathering.Guests), func(a, b result.Guest) int { return standing(a) - standing(b) })
	}
	for _, topic := range run.Topics {
		c.Trees = append(c.Trees, tree(topic))
	}
	for _, a := range rec.Answers {
		if a.Phase == result.Closing && a.Kind == result.OfTopic {
			c.Topical = append(c.Topical, a)
		}
		if (a.Verdict == result.False || a.Verdict == result.Unclear) && len(c.Doubtful) < shownDoubts/seeds {
			c.Doubtful = append(c.Doubtful, a)
		}
	}
	return c
}

func standing(g result.Guest) int {
	return slices.Index([]bool{g.Accepted, g.InvitedBy != "", true}, true)
}

func interviews(answers []result.Answer, most int) []interview {
	var out []interview
	answers = slices.DeleteFunc(slices.Clone(answers), func(a result.Answer) bool { return a.Phase != result.Controlled })
	for question := range slices.Chunk(answers, len(result.Conditions())) {
		if len(out) == 0 || out[len(out)-1].Resident != question[0].Resident {
			out = append(out, interview{Resident: question[0].Resident})
		}
		last := &out[len(out)-1]
		last.Questions = append(last.Questions, question)
	}
	return out[:min(len(out), most)]
}

// talks sorts lines into whole conversations, the earliest first, until there are
// about most lines.
func talks(lines []result.Line, most int) [][]result.Line {
	var out [][]result.Line
	index := map[int]int{}
	for n, l := range lines {
		if i, begun := index[l.Talk]; begun {
			out[i] = append(out[i], l)
		} else if n < most {
			index[l.Talk], out = len(out), append(out, []result.Line{l})
		}
	}
	return out
}
