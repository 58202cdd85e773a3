package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"ville/game/study/internal/result"
)

// formula finds what a spreadsheet would run: at the start of a cell, or of the
// cell that one which splits at semicolons, tabs or line ends would make.
var formula = regexp.MustCompile(`((?:^|[;\t\r\n])[\s\p{Z}"]*)([=+\-@＝＋－＠])`)

// encode writes CSV in which text stays text.
func encode(rows [][]string) []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cells[i] = cell; strings.ContainsAny(cell, "=+-@＝＋－＠") {
				cells[i] = formula.ReplaceAllString(cell, "$1'$2")
			}
		}
		_ = w.Write(cells) // a buffer cannot fail
	}
	w.Flush()
	return out.Bytes()
}

// table is a tidy CSV file: a row for each observation, a column for each variable.
type table struct {
	file, columns string
	rows          func(r *Report, add func(cells ...any))
}

func (t table) of(r *Report) [][]string {
	rows := [][]string{strings.Fields(t.columns)}
	t.rows(r, func(cells ...any) {
		row := make([]string, len(cells))
		for i, cell := range cells {
			if number, ok := cell.(float64); ok {
				row[i] = strconv.FormatFloat(number, 'f', -1, 64)
			} else {
				row[i] = fmt.Sprint(cell)
			}
		}
		rows = append(rows, row)
	})
	return rows
}

// bySeed makes rows that begin with their seed.
func bySeed(rows func(rec *result.Record, add func(cells ...any))) func(*Report, func(...any)) {
	return func(r *Report, add func(...any)) {
		for _, rec := range r.records {
			rows(rec, func(cells ...any) { add(append([]any{rec.Run.Seed}, cells...)...) })
		}
	}
}

func tables() []table {
	return []table{
		{"measures.csv", "seed measure value", measureRows},
		{"diffusion.csv", "seed topic resident from time how place believes", bySeed(diffusionRows)},
		{"network.csv", "seed phase resident other", bySeed(networkRows)},
		{"gathering.csv", "seed resident invited_by accepted present minutes reason elsewhere excuse", bySeed(guestRows)},
		{"intrusions.csv", "seed time resident room fault", bySeed(intrusionRows)},
		{"interviews.csv", "seed phase resident kind about condition question answer by verdict evidence", bySeed(answerRows)},
		{"conversations.csv", "seed talk time place speaker listener line by", bySeed(lineRows)},
		{"ratings.csv", "judges rankings condition mu sigma", ratingRows},
	}
}

func measureRows(r *Report, add func(...any)) {
	for _, f := range r.Figures {
		for i, value := range f.Values {
			add(f.seeds[i], f.Name, value)
		}
	}
}

func diffusionRows(rec *result.Record, add func(...any)) {
	for _, t := range rec.Run.Topics {
		for _, k := range t.Trail {
			add(t.Name, k.Name, k.From, k.Time, k.How, k.Place, k.Believes)
		}
	}
}

func networkRows(rec *result.Record, add func(...any)) {
	for _, tie := range rec.Run.TiesStart {
		add(result.Opening, tie[0], tie[1])
	}
	for _, tie := range rec.Run.TiesEnd {
		add(result.Closing, tie[0], tie[1])
	}
}

func guestRows(rec *result.Record, add func(...any)) {
	if gathering := rec.Run.Gathering; gathering != nil {
		for _, g := range gathering.Guests {
			add(g.Name, g.InvitedBy, g.Accepted, g.Present, g.Minutes, g.Reason, g.Elsewhere, g.Excuse)
		}
	}
}

func intrusionRows(rec *result.Record, add func(...any)) {
	for _, m := range rec.Run.Intrusions {
		add(m.Time, m.Who, m.Room, m.Fault)
	}
}

func answerRows(rec *result.Record, add func(...any)) {
	for _, a := range rec.Answers {
		add(a.Phase, a.Resident, a.Kind, a.About, a.Condition, a.Question, a.Text, a.By, a.Verdict, a.Evidence)
	}
}

func lineRows(rec *result.Record, add func(...any)) {
	for _, l := range rec.Lines {
		add(l.Talk, l.Time, l.Place, l.Who, l.To, l.Text, l.By)
	}
}

func ratingRows(r *Report, add func(...any)) {
	for _, p := range r.Panels {
		for _, rating := range p.Ratings {
			add(p.Label, p.Rankings, rating.Condition, rating.Mu, rating.Sigma)
		}
	}
}
