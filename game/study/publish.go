package study

import (
	"encoding/json"

	"ville/game/study/internal/rating"
	"ville/game/study/internal/report"
	"ville/game/study/internal/result"
)

// Outcome is a finished study's report.
type Outcome struct {
	Page     string          // the path of report.html
	JSON     json.RawMessage // what report.json holds
	Markdown string          // the figures as tables
}

// publish writes the report. The ranking sheet is written only once, because a
// judge may have filled it in where it lies.
func (f *folder) publish(records []*result.Record) (Outcome, error) {
	items := rating.Items(records)
	var panels []report.Panel
	for _, name := range []string{peopleFile, judgeFile} {
		var v verdicts
		if err := f.read(name, &v); err != nil {
			return Outcome{}, err
		}
		if ratings, played := rating.Rate(items, v.Rankings); played > 0 {
			panels = append(panels, report.NewPanel(v.Model, played, ratings))
		}
	}
	r, err := report.New(f.manifest.Design, records, panels)
	if err != nil {
		return Outcome{}, err
	}
	files, err := r.Files(rating.Sheet(items))
	if err != nil {
		return Outcome{}, err
	}
	for _, name := range report.Names() {
		if name == report.SheetFile && exists(f.path(name)) {
			continue
		}
		if err := f.write(name, files[name]); err != nil {
			return Outcome{}, err
		}
	}
	return Outcome{Page: f.path(report.PageFile), JSON: files[report.JSONFile], Markdown: r.Markdown()}, nil
}
