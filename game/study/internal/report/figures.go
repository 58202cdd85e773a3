package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/study/internal/result"
)

// The groups of figures.
const (
	ofPaper   = "The paper's measures"
	ofConduct = "What the paper only described"
	ofCost    = "Cost of one seed"
)

type unit int

const (
	count unit = iota
	people
	density
	share
	dollars
)

// Figure is one measure over all the seeds.
type Figure struct {
	Name   string    `json:"name"`
	Label  string    `json:"label"`
	Paper  *float64  `json:"paper"`
	Mean   float64   `json:"mean"`
	SD     float64   `json:"sd"` // of the sample; 0 for one seed
	Min    float64   `json:"min"`
	Max    float64   `json:"max"`
	Values []float64 `json:"values"` // by seed, without those that have none

	group string
	unit  unit
	seeds []uint64 // of Values
}

// gauge is how to read a figure from a run.
type gauge struct {
	name, label string
	unit        unit
	value       float64 // NaN where the run has none
}

func ratio(part, whole int) float64 {
	if whole == 0 {
		return math.NaN()
	}
	return float64(part) / float64(whole)
}

func paperGauges(r result.Run) []gauge {
	var gauges []gauge
	for _, t := range r.Topics {
		gauges = append(gauges,
			gauge{"knew_at_start_" + t.Name, "Knew of the " + t.Name + " at the start", people, float64(t.KnewStart)},
			gauge{"knew_" + t.Name, "Knew of the " + t.Name + " at the end", people, float64(t.Knew)})
	}
	attended, present := float64(r.Attended), float64(r.Present)
	if r.Gathering != nil && !r.Gathering.Begun {
		attended, present = math.NaN(), math.NaN()
	}
	return append(gauges,
		gauge{"density_start", "Density of acquaintance at the start", density, r.DensityStart},
		gauge{"density_end", "Density of acquaintance at the end", density, r.DensityEnd},
		gauge{"invented_share", "Acquaintances that were invented", share, ratio(r.Invented, r.Claimed)},
		gauge{"false_claims", "False claims of any kind", count, float64(r.FalseClaims)},
		gauge{"unclear_answers", "Answers that were neither yes nor no", count, float64(r.Unclear)},
		gauge{"invited", "Invited to the gathering", people, float64(r.Invited)},
		gauge{"accepted", "Accepted", people, float64(r.Accepted)},
		gauge{"attended", "Accepted, and came", people, attended},
		gauge{"present", "In the room, asked or not", people, present},
	)
}

func conductGauges(r result.Run) []gauge {
	faults := map[result.Fault]float64{}
	for _, m := range r.Intrusions {
		faults[m.Fault]++
	}
	due := r.Promises[social.Kept] + r.Promises[social.Missed] + r.Promises[social.Cancelled]
	return []gauge{
		{"conversations", "Conversations", count, float64(r.Conversations)},
		{"promises_due", "Promises that fell due", count, float64(due)},
		{"promises_kept_share", "Promises kept", share, ratio(r.Promises[social.Kept], due)},
		{"refusal_share", "Invitations and requests refused", share, ratio(r.Refusals, r.Refusals+r.Agreements)},
		{"repeated_share", "Lines repeated to the same listener", share, ratio(r.Repeated, r.Lines)},
		{"reused_share", "Lines repeated to anyone", share, ratio(r.Reused, r.Lines)},
		{"room_entries", "Entries into rooms", count, float64(r.Entries)},
		{"closed_entries", "Entries into a closed building", count, faults[result.Closed]},
		{"occupied_entries", "Entries into an occupied room", count, faults[result.Occupied]},
		{"private_entries", "Entries into someone else's room", count, faults[result.Private]},
	}
}

func costGauges(r result.Run) []gauge {
	spend, answers := r.Spend, 0
	if spend == 0 && r.Calls > 0 {
		spend = math.NaN() // no prices were given
	}
	gauges := []gauge{
		{"calls", "Model calls", count, float64(r.Calls)},
		{"input_tokens", "Tokens in", count, float64(r.InputTokens)},
		{"output_tokens", "Tokens out", count, float64(r.OutputTokens)},
		{"spend", "Money", dollars, spend},
		{"seconds", "Wall time, in seconds", count, r.Seconds},
	}
	for _, n := range r.Stamps {
		answers += n
	}
	for _, by := range []stamp.Source{stamp.Model, stamp.Builtin, stamp.Covered, stamp.Fallback} {
		gauges = append(gauges, gauge{string(by) + "_share", "Answers stamped " + string(by), share, ratio(r.Stamps[by], answers)})
	}
	return gauges
}

func (r *Report) figures() []Figure {
	return slices.Concat(r.gather(ofPaper, paperGauges), r.gather(ofConduct, conductGauges), r.gather(ofCost, costGauges))
}

func (r *Report) gather(group string, read func(result.Run) []gauge) []Figure {
	var figures []Figure
	for i, g := range read(r.Runs[0]) {
		f := Figure{Name: g.name, Label: g.label, Values: []float64{}, group: group, unit: g.unit}
		if published, ok := r.paper.Figures[g.name]; ok {
			f.Paper = &published
		}
		for _, run := range r.Runs {
			if gauges := read(run); i < len(gauges) && !math.IsNaN(gauges[i].value) {
				f.Values, f.seeds = append(f.Values, gauges[i].value), append(f.seeds, run.Seed)
			}
		}
		f.sumUp()
		figures = append(figures, f)
	}
	return figures
}

func (f *Figure) sumUp() {
	if len(f.Values) == 0 {
		return
	}
	var sum, squares float64
	for _, v := range f.Values {
		sum += v
	}
	f.Mean, f.Min, f.Max = sum/float64(len(f.Values)), slices.Min(f.Values), slices.Max(f.Values)
	for _, v := range f.Values {
		squares += (v - f.Mean) * (v - f.Mean)
	}
	f.SD = math.Sqrt(squares / float64(max(1, len(f.Values)-1)))
}

func (u unit) format(v float64) string {
	switch {
	case u == density:
		return fmt.Sprintf("%.3f", v)
	case u == share:
		return strings.TrimSuffix(fmt.Sprintf("%.1f", 100*v), ".0") + "%"
	case u == dollars:
		return fmt.Sprintf("$%.2f", v)
	case v < 100:
		return strings.TrimSuffix(fmt.Sprintf("%.1f", v), ".0")
	}
	return humanize.Comma(int64(math.Round(v)))
}

// Ours is the mean, as it is shown.
func (f Figure) Ours() string {
	if len(f.Values) == 0 {
		return "n/a"
	}
	return f.unit.format(f.Mean)
}

// Spread is the standard deviation and the range, or empty where the seeds agree.
func (f Figure) Spread() string {
	if f.Min == f.Max {
		return ""
	}
	return fmt.Sprintf("± %s (%s to %s)", f.unit.format(f.SD), f.unit.format(f.Min), f.unit.format(f.Max))
}

// Published is the paper's figure, or empty.
func (f Figure) Published() string {
	if f.Paper == nil {
		return ""
	}
	return f.unit.format(*f.Paper)
}

// scoreRow is one check of the controlled interview, over all the seeds.
type scoreRow struct {
	Check  string
	Asked  int       // under each condition
	Shares []float64 // by condition
}

func (r *Report) scoreRows() []scoreRow {
	var rows []scoreRow
	conditions := result.Conditions()
	for _, run := range r.Runs {
		for _, s := range run.Scores {
			i := slices.IndexFunc(rows, func(row scoreRow) bool { return row.Check == s.Check })
			if i < 0 {
				i, rows = len(rows), append(rows, scoreRow{Check: s.Check, Shares: make([]float64, len(conditions))})
			}
			if j := slices.Index(conditions, s.Condition); j >= 0 {
				rows[i].Shares[j] += float64(s.Right)
			}
			if s.Condition == result.Full {
				rows[i].Asked += s.Asked
			}
		}
	}
	for _, row := range rows {
		for j := range row.Shares {
			row.Shares[j] /= float64(max(1, row.Asked))
		}
	}
	return rows
}

func (r *Report) answersNotByModel() (n int) {
	for _, run := range r.Runs {
		n += run.Stamps[stamp.Builtin] + run.Stamps[stamp.Covered] + run.Stamps[stamp.Fallback]
	}
	return n
}

func (r *Report) switchedOff() string {
	var parts []string
	off := r.Settings.Off
	for part, is := range map[string]bool{"retrieval": off.Retrieval, "reflection": off.Reflection, "planning": off.Planning, "conversation": off.Conversation} {
		if is {
			parts = append(parts, part)
		}
	}
	slices.Sort(parts)
	return strings.Join(parts, ", ")
}
