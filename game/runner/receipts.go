package runner

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"slices"
	"sync"

	"ville/agents"
	"ville/game/sim"
	"ville/save"
)

// receipt is a model's answer, noted in the slot the moment that it is in.
type receipt struct {
	Job sim.JobID `json:"job"`
	// Question is a digest of the model's name and the whole job, so a receipt
	// can never answer a thought of some other course of events.
	Question []byte        `json:"question"`
	Answer   agents.Answer `json:"answer"`

	earlier bool // it is from an earlier process, and has not been used
	note    []byte
}

// receipts are the answers that were paid for since the game's own slot was
// saved. A game in lockstep that is killed asks the same questions again when
// it is resumed, and these answer them. They are only a saving of money, so a
// failure to write them is left for the next save to report.
type receipts struct {
	slot *save.Slot
	mu   sync.Mutex
	kept []*receipt
}

// openReceipts gives nil for a game that could not use them.
func openReceipts(slot *save.Slot, pace Pace) *receipts {
	if slot == nil || pace == Live {
		return nil
	}
	rs := &receipts{slot: slot}
	for _, note := range slot.Notes() {
		if r := (&receipt{earlier: true, note: note}); json.Unmarshal(note, r) == nil {
			rs.kept = append(rs.kept, r)
		}
	}
	rs.rewrite() // without any note that a kill cut short, which would hide those after it
	return rs
}

func (rs *receipts) rewrite() {
	notes := make([][]byte, len(rs.kept))
	for i, r := range rs.kept {
		notes[i] = r.note
	}
	_ = rs.slot.SetNotes(notes)
}

// thinkOnce is thinkRemotely, unless the answer has been paid for already.
func (r *Runner) thinkOnce(ctx context.Context, m minds, f *flight) (answer agents.Answer, remote bool) {
	if r.receipts == nil || f.job.ID == 0 { // an interview has no number, and is not part of the game
		return r.thinkRemotely(ctx, m, f.thinker, f)
	}
	digest := sha256.New()
	_ = json.NewEncoder(digest).Encode([]any{m.model, m.embedModel, f.job}) // any job can be saved
	question := digest.Sum(nil)
	if paid := r.receipts.take(f.job.ID, question); paid != nil {
		return paid.Answer, true
	}
	if answer, remote = r.thinkRemotely(ctx, m, f.thinker, f); remote {
		r.receipts.add(&receipt{Job: f.job.ID, Question: question, Answer: answer})
	}
	return answer, remote
}

func (rs *receipts) take(job sim.JobID, question []byte) *receipt {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for _, r := range rs.kept {
		if r.earlier && r.Job == job && slices.Equal(r.Question, question) {
			r.earlier = false
			return r
		}
	}
	return nil
}

func (rs *receipts) add(r *receipt) {
	r.note, _ = json.Marshal(r) // any answer can be saved
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.kept = append(rs.kept, r)
	_ = rs.slot.AddNote(r.note)
}

// settle drops the receipts that a save has made needless.
func (rs *receipts) settle(saved *contents) {
	if rs == nil {
		return
	}
	state := &saved.snapshot.State
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.kept = slices.DeleteFunc(rs.kept, func(r *receipt) bool {
		_, held := saved.header.Answers[r.Job]
		return held || r.Job <= state.LastJob && !slices.ContainsFunc(state.Jobs, func(j *sim.Job) bool { return j.ID == r.Job })
	})
	rs.rewrite()
}
