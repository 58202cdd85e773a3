package mind

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/plan"
	"ville/agents/social"
)

// Limits on answers. Lengths are in characters.
const (
	MaxSpeech    = 600
	MaxPhrase    = 160
	MaxSummary   = 1200
	MaxStrokes   = 8
	MaxQuestions = 3
	MaxInsights  = 5
	maxShift     = 10
	// maxAction allows for a 15-minute action that absorbs a remainder too
	// short to stand alone.
	maxAction = 20 * clock.Minute
)

// Check accepts a day that fills [From, To) at known places.
func (q *DayQuestion) Check(day Day) error {
	if len(day.Outline) == 0 || len(day.Outline) > MaxStrokes {
		return fmt.Errorf("the outline has %d strokes; give 1 to %d", len(day.Outline), MaxStrokes)
	}
	for _, stroke := range day.Outline {
		if err := checkText("a stroke", stroke, MaxPhrase); err != nil {
			return err
		}
	}
	if day.Blocks.End() != q.To {
		return fmt.Errorf("the plan must end at %s", q.To.Clock())
	}
	return q.checkEntries(day.Blocks, q.From)
}

// Check accepts short actions that fill the blocks at known places.
func (q *DetailQuestion) Check(actions plan.Plan) error {
	if actions.End() != q.Blocks.End() {
		return fmt.Errorf("the actions must end at %s", q.Blocks.End().Clock())
	}
	for _, a := range actions {
		if a.End.Sub(a.Start) > maxAction {
			return fmt.Errorf("%q is too long; an action takes 5 to 15 minutes", a.Doing)
		}
	}
	return q.checkEntries(actions, q.Blocks[0].Start)
}

// Check accepts one rating from 1 to 10 for each memory.
func (q *RateQuestion) Check(ratings []int) error {
	if len(ratings) != len(q.Batch) {
		return fmt.Errorf("there are %d ratings for %d memories", len(ratings), len(q.Batch))
	}
	if slices.ContainsFunc(ratings, func(r int) bool { return r < 1 || r > 10 }) {
		return errors.New("a rating is outside 1 to 10")
	}
	return nil
}

// Check accepts talking to someone offered, or actions that start now.
func (q *ReactQuestion) Check(r Reaction) error {
	if r.TalkTo != "" && !slices.ContainsFunc(q.People, func(o Opening) bool { return o.Name == r.TalkTo }) {
		return fmt.Errorf("%s is not here to talk to", r.TalkTo)
	}
	if r.Actions.End() > q.Now.Add(2*clock.Hour) {
		return errors.New("a reaction takes two hours at most")
	}
	return q.checkEntries(r.Actions, q.Now)
}

// Check accepts plain speech whose acts are complete, that overrules no firm
// refusal and that cites only supplied memories.
func (q *SpeakQuestion) Check(s Speech) error {
	if err := checkText("the line", s.Text, MaxSpeech); err != nil {
		return err
	}
	for _, act := range s.Acts {
		if err := q.checkAct(act); err != nil {
			return err
		}
	}
	return q.checkEvidence(s.Evidence)
}

func (q *SpeakQuestion) checkAct(act social.Act) error {
	switch act.Kind {
	case social.Accept, social.Decline:
		switch {
		case q.Offer == nil:
			return errors.New("there is nothing to accept or decline")
		case act.Kind == social.Accept && q.Offer.Proposal.Missing() != "":
			return fmt.Errorf("ask %s before accepting", q.Offer.Proposal.Missing())
		case act.Kind == social.Accept && q.Offer.Firm:
			return fmt.Errorf("it cannot be accepted: %s", q.Offer.Reason.Text)
		}
	case social.Invite, social.Request:
		p := act.Proposal
		if p == nil || p.Missing() != "" || p.Place != "" && q.Places.Town.Place(p.Place) == nil {
			return errors.New("a proposal needs a real place and a time")
		}
	case social.Ask:
		if act.Question == nil {
			return errors.New("an ask needs a question")
		}
	case social.Tell, social.Deny:
		if act.Claim != nil {
			return checkText("a claim", act.Claim.Text, MaxSummary)
		}
	case social.Greet, social.Cancel, social.Thank, social.Praise, social.Insult, social.Leave, social.Unclear:
	default:
		return fmt.Errorf("%q is not a speech act", act.Kind)
	}
	return nil
}

// Check accepts a digest that names only people who took part, and meetings
// that are yet to come.
func (q *DigestQuestion) Check(d Digest) error {
	errs := []error{checkText("the summary", d.Summary, MaxSpeech)}
	present := func(name social.Name) {
		if !slices.Contains(q.With, name) {
			errs = append(errs, fmt.Errorf("%s was not in the conversation", name))
		}
	}
	for _, v := range d.Views {
		present(v.Name)
		errs = append(errs, v.check())
	}
	for _, h := range d.Learned {
		present(h.From)
		errs = append(errs, checkText("a fact", h.Claim.Text, MaxSpeech))
	}
	for _, a := range d.Agreed {
		present(a.With)
		if a.Start <= q.Now || q.Places.Town.Place(a.Place) == nil {
			errs = append(errs, errors.New("a meeting needs a real place and a time to come"))
		}
	}
	return errors.Join(errs...)
}

// Check accepts one to three questions.
func (q *WonderQuestion) Check(questions []string) error {
	if len(questions) == 0 || len(questions) > MaxQuestions {
		return fmt.Errorf("there are %d questions; give 1 to %d", len(questions), MaxQuestions)
	}
	var errs []error
	for _, question := range questions {
		errs = append(errs, checkText("a question", question, MaxSpeech))
	}
	return errors.Join(errs...)
}

// Check accepts up to five insights, each citing supplied memories.
func (q *ConcludeQuestion) Check(insights []Insight) error {
	if len(insights) > MaxInsights {
		return fmt.Errorf("there are %d insights; give %d at most", len(insights), MaxInsights)
	}
	var errs []error
	for _, in := range insights {
		errs = append(errs, checkText("an insight", in.Text, MaxSpeech), q.checkEvidence(in.Evidence), in.Impression.check())
		if len(in.Evidence) == 0 {
			errs = append(errs, fmt.Errorf("%q cites no memory", in.Text))
		}
		if name := in.Impression.Name; name != "" && q.Relationships.Get(name) == nil {
			errs = append(errs, fmt.Errorf("%s is not someone they know", name))
		}
	}
	return errors.Join(errs...)
}

// Check accepts a paragraph.
func (q *SummaryQuestion) Check(summary string) error {
	return checkText("the summary", summary, MaxSummary)
}

func (i Impression) check() error {
	if max(i.Liking, -i.Liking, i.Trust, -i.Trust) > maxShift {
		return fmt.Errorf("a feeling changes by %d at most", maxShift)
	}
	return nil
}

func (s *Self) checkEntries(entries plan.Plan, from clock.Time) error {
	for _, e := range entries {
		if err := checkText("an activity", e.Doing, MaxPhrase); err != nil {
			return err
		}
		switch {
		case e.Start != from || e.End <= e.Start:
			return fmt.Errorf("%q must start at %s and end after it", e.Doing, from.Clock())
		case s.Places.Place(e.Place) == nil:
			return fmt.Errorf("%q is not a place they know", e.Place)
		case !slices.Contains(plan.Purposes(), e.Purpose):
			return fmt.Errorf("%q is not a purpose", e.Purpose)
		}
		from = e.End
	}
	return nil
}

func (s *Self) checkEvidence(ids []memory.ID) error {
	for _, id := range ids {
		if !slices.ContainsFunc(s.Memories, func(m memory.Recalled) bool { return m.ID == id }) {
			return fmt.Errorf("memory %d was not among those given", id)
		}
	}
	return nil
}

func checkText(what, text string, limit int) error {
	switch {
	case strings.TrimSpace(text) == "":
		return fmt.Errorf("%s is empty", what)
	case utf8.RuneCountInString(text) > limit:
		return fmt.Errorf("%s is longer than %d characters", what, limit)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl):
		return fmt.Errorf("%s is not one line of plain text", what)
	}
	return nil
}
