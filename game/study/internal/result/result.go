// Package result is what a study finds, as it is stored and as report.json has it.
package result

import (
	"ville/agents"
	"ville/agents/clock"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/story"
	"ville/maps/town"
)

// Format is the version of report.json and of the files that a study resumes from.
const Format = 1

// Design is all that decides a study's results, apart from the number of seeds.
type Design struct {
	Version    string          `json:"version"` // of the program
	Scenario   string          `json:"scenario"`
	Digest     string          `json:"scenario_digest"`
	Seed       uint64          `json:"seed"` // the first
	Start      clock.Time      `json:"start"`
	End        clock.Time      `json:"end"`
	Mind       string          `json:"mind"` // Builtin or Model
	Model      string          `json:"model"`
	EmbedModel string          `json:"embed_model"`
	Thinkers   string          `json:"thinkers"`
	Settings   agents.Settings `json:"settings"`
	Pairs      int             `json:"pairs"`    // of residents, asked about each other
	Subjects   int             `json:"subjects"` // of the controlled interview
}

// The minds.
const (
	Builtin = "built-in"
	Model   = "model"
)

// Record is everything that is kept of one seed.
type Record struct {
	Format  int      `json:"format"`
	Run     Run      `json:"run"`
	Answers []Answer `json:"answers"`
	Lines   []Line   `json:"lines"`
	Cast    []Member `json:"cast"`
}

// Member is a resident, as a judge is told of them.
type Member struct {
	Name  social.Name `json:"name"`
	About string      `json:"about"`
}

// Run is the measures of one seed.
type Run struct {
	Seed      uint64 `json:"seed"`
	Residents int    `json:"residents"`
	Hash      string `json:"hash"` // of the game at its end

	Knew         map[string]int `json:"knew"` // by topic, at the end
	Topics       []Topic        `json:"topics"`
	DensityStart float64        `json:"density_start"`
	DensityEnd   float64        `json:"density_end"`
	TiesStart    []Pair         `json:"ties_start"`
	TiesEnd      []Pair         `json:"ties_end"`
	// Claimed is how often one resident said at the end that they knew another,
	// and Invented how often no memory bore that out.
	Claimed     int `json:"claimed_acquaintances"`
	Invented    int `json:"invented_acquaintances"`
	FalseClaims int `json:"false_claims"` // of any kind, at the start and the end
	Unclear     int `json:"unclear_answers"`

	Invited   int        `json:"invited"`
	Accepted  int        `json:"accepted"`
	Attended  int        `json:"attended"` // of those who accepted
	Present   int        `json:"present"`  // in the room, whether they accepted or not
	Gathering *Gathering `json:"gathering"`

	Conduct
	Scores []Score `json:"scores"`
	Cost
}

// Pair is two residents who each said, truly, that they knew the other.
type Pair [2]social.Name

// Topic is the spread of one piece of news.
type Topic struct {
	Name      string         `json:"name"`
	KnewStart int            `json:"knew_start"`
	Knew      int            `json:"knew"`
	OnlySaw   int            `json:"only_saw"` // said yes, and had seen but never been told
	Forgot    int            `json:"forgot"`   // said no, though they had been told
	Trail     []story.Knower `json:"trail"`    // from the world's record, not by interview
}

// Gathering is the first that a resident set out to host.
type Gathering struct {
	Title  string       `json:"title"`
	Host   social.Name  `json:"host"`
	Place  town.Address `json:"place"`
	Start  clock.Time   `json:"start"`
	End    clock.Time   `json:"end"`
	Begun  bool         `json:"begun"` // before the run ended
	Guests []Guest      `json:"guests"`
}

// Guest is someone who was invited, meant to come, or was there.
type Guest struct {
	Name      social.Name  `json:"name"`
	InvitedBy social.Name  `json:"invited_by"`
	Accepted  bool         `json:"accepted"`
	Minutes   int          `json:"minutes"` // in the room while it was on
	Present   bool         `json:"present"`
	Reason    string       `json:"reason,omitempty"`    // for absence, from the record
	Elsewhere town.Address `json:"elsewhere,omitempty"` // where an absentee mostly was
	Excuse    string       `json:"excuse,omitempty"`    // an absentee's own words
}

// Conduct counts what the paper only described.
type Conduct struct {
	Conversations int                   `json:"conversations"`
	Lines         int                   `json:"lines"`
	Repeated      int                   `json:"repeated_lines"` // word for word, by one speaker to one listener
	Reused        int                   `json:"reused_lines"`   // word for word, by one speaker to anyone
	Promises      map[social.Status]int `json:"promises"`
	Agreements    int                   `json:"agreements"`
	Refusals      int                   `json:"refusals"`
	Entries       int                   `json:"room_entries"`
	Intrusions    []Move                `json:"intrusions"`
}

// Move is a body crossing into a room, or with no Room into the street.
type Move struct {
	Time  clock.Time   `json:"time"`
	Who   social.Name  `json:"who"`
	Room  town.Address `json:"room,omitempty"`
	Fault Fault        `json:"fault,omitempty"`
}

// Fault is what was wrong with entering a room.
type Fault string

// The faults.
const (
	Closed   Fault = "closed"
	Occupied Fault = "occupied"
	Private  Fault = "private"
)

// Cost is what a run used, its interviews included.
type Cost struct {
	Calls        int                  `json:"calls"`
	InputTokens  int                  `json:"input_tokens"`
	OutputTokens int                  `json:"output_tokens"`
	Spend        float64              `json:"spend"` // USD, at the prices given
	Seconds      float64              `json:"seconds"`
	Stamps       map[stamp.Source]int `json:"stamps"`
}

// Line is one line of a conversation in the town.
type Line struct {
	Talk  int          `json:"talk"`
	Time  clock.Time   `json:"time"`
	Place town.Address `json:"place"`
	Who   social.Name  `json:"who"`
	To    social.Name  `json:"to"`
	Text  string       `json:"text"`
	By    stamp.Source `json:"by"`
}
