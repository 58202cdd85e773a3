package sim

import (
	"hash/crc32"
	"slices"
	"sort"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/maps/town"
)

// EventKind says what an Event reports.
type EventKind string

// The kinds. All but Acted are kept in the log.
const (
	Acted     EventKind = "action"     // Who set about Text at Place
	Said      EventKind = "line"       // Who said Text to To, and Heard heard it
	Learned   EventKind = "learned"    // Who came by the claim in Text from To; Reason is how
	Promised  EventKind = "promise"    // Who's promise to To about Text, at Place and Start, is now Status
	Reflected EventKind = "reflection" // Who concluded Text from Evidence
	Changed   EventKind = "object"     // the object at Place became Text, by Who's hand if anyone's
	Whispered EventKind = "whisper"    // To's inner voice said Text
	Possessed EventKind = "possess"    // the player became To
	Released  EventKind = "release"    // the player left To
	Served    EventKind = "served"     // Who served Text to To
	Posted    EventKind = "notice"     // Who pinned Text to the board at Place
	Misfired  EventKind = "misfire"    // the scenario's event Text failed, for Reason

	GoalChanged EventKind = "goal"    // the goal titled Text is now as Reason, a GoalStatus, says
	Accused     EventKind = "accusal" // Who said that To started the rumour in Text; Reason is "right" or "wrong"
	Voted       EventKind = "vote"    // Who voted for To, or for nobody, as Text, because of Reason
	Elected     EventKind = "elected" // Who, or nobody, won the office in Reason; Text is the result
	Tied        EventKind = "tie"     // Who's liking for To had become Liking
)

// Event is something that happened.
type Event struct {
	Time     clock.Time     `json:"time"`
	Kind     EventKind      `json:"kind"`
	Who      social.Name    `json:"who,omitempty"`
	To       social.Name    `json:"to,omitempty"`
	Place    town.Address   `json:"place,omitempty"`
	Text     string         `json:"text,omitempty"`
	By       stamp.Source   `json:"by,omitempty"`
	Reason   string         `json:"reason,omitempty"`
	Talk     TalkID         `json:"talk,omitempty"`
	Acts     []social.Act   `json:"acts,omitempty"`
	Heard    []social.Name  `json:"heard,omitempty"`
	Evidence []memory.ID    `json:"evidence,omitempty"` // among Who's memories
	Claim    social.ClaimID `json:"claim,omitempty"`
	Task     social.Task    `json:"task,omitempty"`
	Status   social.Status  `json:"status,omitempty"`
	Start    clock.Time     `json:"start,omitempty"`
	Liking   int            `json:"liking,omitempty"`
}

// Line is the line that a Said event reports.
func (e Event) Line() social.Line {
	return social.Line{Speaker: e.Who, To: e.To, At: e.Time, Text: e.Text, Acts: e.Acts, Stamp: stamp.Stamp{By: e.By, Reason: e.Reason}}
}

// Since is the log from t on.
func (w *World) Since(t clock.Time) []Event {
	return w.Log[sort.Search(len(w.Log), func(i int) bool { return w.Log[i].Time >= t }):]
}

// emit reports an event without keeping it.
func (w *World) emit(e Event) {
	e.Time = w.Now
	w.Trail = crc32.Update(w.Trail+uint32(w.Now), crc32.IEEETable, []byte(string(e.Who)+e.Text+string(e.Place)))
	w.changes.Events = append(w.changes.Events, e)
}

func (w *World) record(e Event) {
	e.Time = w.Now
	w.emit(e)
	w.Log = append(w.Log, e)
	w.Logged = len(w.Log)
}

func (w *World) logBelief(who social.Name, b *social.Belief) {
	if source := b.Source(); source.How != social.Own || b.Importance > 3 {
		w.record(Event{Kind: Learned, Who: who, To: source.From, Place: source.Place, Text: b.Claim.Text, Claim: b.ID, Reason: string(source.How)})
	}
}

func (w *World) logPromise(who social.Name, p *social.Promise) {
	w.record(Event{Kind: Promised, Who: who, To: p.With, Place: p.Place, Text: p.What, Task: p.Task, Status: p.Status, Start: p.Start, Reason: p.Reason})
}

func (w *World) logInsight(who social.Name, m memory.Memory) {
	w.record(Event{Kind: Reflected, Who: who, Text: m.Text, By: m.By, Evidence: m.Evidence})
}

// Latest is the last event of a kind, or the zero event. What a command logs
// may be followed at once by what it did for a goal.
func (w *World) Latest(kind EventKind) Event {
	for _, e := range slices.Backward(w.Log) {
		if e.Kind == kind {
			return e
		}
	}
	return Event{}
}
