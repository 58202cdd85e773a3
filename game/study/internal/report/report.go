// Package report writes a study up: a page, JSON, CSV files and Markdown tables.
package report

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"ville/agents/clock"
	"ville/assets"
	"ville/game/study/internal/rating"
	"ville/game/study/internal/result"
)

// The files that other packages name.
const (
	PageFile  = "report.html"
	JSONFile  = "report.json"
	SheetFile = "ranking.csv"
)

// Names lists every file of a report.
func Names() []string {
	names := []string{PageFile, JSONFile, SheetFile}
	for _, t := range tables() {
		names = append(names, t.file)
	}
	return names
}

// Report is report.json.
type Report struct {
	Format int `json:"format"`
	result.Design
	Caveats []string     `json:"caveats"`
	Figures []Figure     `json:"figures"`
	Panels  []Panel      `json:"believability"`
	Runs    []result.Run `json:"runs"`

	records []*result.Record
	paper   paper
}

// paper is the published results.
type paper struct {
	Residents, Hours int
	Figures          map[string]float64
	Ratings          map[result.Condition]float64
}

// Panel is the ratings that one kind of judge gave.
type Panel struct {
	Label    string          `json:"label"`
	Model    string          `json:"model,omitempty"`
	Rankings int             `json:"rankings"`
	Ratings  []rating.Rating `json:"ratings"`
}

// NewPanel labels ratings by who gave them: a model, or with none, whoever filled
// in the sheets.
func NewPanel(model string, rankings int, ratings []rating.Rating) Panel {
	p := Panel{Label: "from ranking sheets", Model: model, Rankings: rankings, Ratings: ratings}
	if model != "" {
		p.Label = "model-judged by " + model
	}
	return p
}

// New needs at least one record.
func New(design result.Design, records []*result.Record, panels []Panel) (*Report, error) {
	r := &Report{Format: result.Format, Design: design, Panels: append([]Panel{}, panels...), records: records}
	data, err := fs.ReadFile(assets.Study(), "paper.toml")
	if err == nil {
		err = toml.Unmarshal(data, &r.paper)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the paper's figures: %w", err)
	}
	for _, rec := range records {
		r.Runs = append(r.Runs, rec.Run)
	}
	r.Figures, r.Caveats = r.figures(), r.caveats()
	return r, nil
}

// caveats is what a reader must know before comparing anything with the paper.
func (r *Report) caveats() []string {
	caveats, run := []string{}, r.Runs[0]
	add := func(applies bool, format string, args ...any) {
		if applies {
			caveats = append(caveats, fmt.Sprintf(format, args...))
		}
	}
	add(r.Mind == result.Builtin, "The built-in mind is a set of rules, with no language model. "+
		"Its figures describe our rules and do not replicate the paper.")
	others := r.answersNotByModel()
	add(r.Mind == result.Model && others > 0, "The built-in mind gave %d of the answers in place of the model. "+
		"Those describe our rules and do not replicate the paper.", others)
	add(run.Residents != r.paper.Residents || r.hours() != float64(r.paper.Hours),
		"The paper had %d residents and %d game hours. This study has %d and %.4g, so the counts do not compare directly.",
		r.paper.Residents, r.paper.Hours, run.Residents, r.hours())
	all := run.Residents * (run.Residents - 1) / 2
	add(r.Pairs < all, "Acquaintance was asked of a random %d of the %d pairs, so each density is an estimate.", r.Pairs, all)
	add(r.switchedOff() != "", "Switched off for the whole run: %s.", r.switchedOff())
	add(slices.ContainsFunc(r.Runs, func(run result.Run) bool { return run.Gathering != nil && run.Gathering.End > r.End }),
		"The run ended before the gathering did.")
	return caveats
}

func (r *Report) hours() float64 { return float64(r.End.Sub(r.Start)) / float64(clock.Hour) }

// Files renders everything in Names.
func (r *Report) Files(sheet [][]string) (map[string][]byte, error) {
	data, jsonErr := json.MarshalIndent(r, "", " ")
	page, pageErr := r.page()
	files := map[string][]byte{
		PageFile: page, JSONFile: append(data, '\n'),
		SheetFile: append([]byte("\ufeff"), encode(sheet)...), // or Excel would not take it for UTF-8
	}
	for _, t := range tables() {
		files[t.file] = encode(t.of(r))
	}
	return files, errors.Join(jsonErr, pageErr)
}
