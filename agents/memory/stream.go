package memory

import (
	"encoding/json"
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/words"
)

// Stream is one resident's memories, oldest first. A copy of a Stream is a
// frozen view: it stays as it is while the original grows and changes.
type Stream struct {
	entries []entry // only appended to
	marks   []mark  // appended to, or replaced whole
}

type entry struct {
	record *Record
	time   clock.Time // the record's, kept here so that a scan stays in one array
	terms  words.Set
	filter uint64 // a bit for each term, to skip most entries in one test
}

// mark is the part of a memory that changes.
type mark struct {
	accessed   int32 // seconds after it was made
	importance int32
}

func newEntry(r *Record) entry {
	terms := words.Of(r.Text)
	return entry{record: r, time: r.Time, terms: terms, filter: filterOf(terms)}
}

func filterOf(terms words.Set) (filter uint64) {
	for _, term := range terms {
		filter |= 1 << (term % 64)
	}
	return filter
}

// Len is the number of memories, and so the latest ID.
func (s Stream) Len() int { return len(s.entries) }

// Add stores a record under the next ID, which it returns.
func (s *Stream) Add(r Record, importance int) ID {
	r.ID = ID(len(s.entries) + 1)
	s.entries = append(s.entries, newEntry(&r))
	s.marks = append(s.marks, mark{importance: int32(importance)})
	return r.ID
}

// Get is the memory with that id, which must be from 1 to Len.
func (s Stream) Get(id ID) Memory {
	e, m := s.entries[id-1], s.marks[id-1]
	return Memory{Record: e.record, Importance: int(m.importance), Accessed: e.time + clock.Time(m.accessed)}
}

// Range lists the memories after one ID, up to and including another.
func (s Stream) Range(after, last ID) []Memory {
	var out []Memory
	for id := max(after, 0) + 1; id <= min(last, ID(s.Len())); id++ {
		out = append(out, s.Get(id))
	}
	return out
}

// Latest lists the last n memories, oldest first.
func (s Stream) Latest(n int) []Memory { return s.Range(ID(s.Len()-n), ID(s.Len())) }

// Newest lists up to n of the latest memories that match, newest first.
func (s Stream) Newest(n int, match func(*Record) bool) []Memory {
	var out []Memory
	for i := len(s.entries) - 1; i >= 0 && len(out) < n; i-- {
		if match(s.entries[i].record) {
			out = append(out, s.Get(ID(i+1)))
		}
	}
	return out
}

// Touch counts the memories as accessed at now.
func (s *Stream) Touch(ids []ID, now clock.Time) {
	if len(ids) == 0 {
		return
	}
	s.marks = withRoom(s.marks)
	for _, id := range ids {
		if id >= 1 && int(id) <= s.Len() {
			s.marks[id-1].accessed = int32(max(0, now-s.entries[id-1].time))
		}
	}
}

// Rate sets the importance of the memories that follow after.
func (s *Stream) Rate(after ID, ratings []int) {
	s.marks = withRoom(s.marks)
	for i, rating := range ratings[:min(len(ratings), s.Len()-int(after))] {
		s.marks[int(after)+i].importance = int32(rating)
	}
}

func withRoom(marks []mark) []mark { return append(make([]mark, 0, len(marks)+32), marks...) }

// MarshalJSON writes only what changes: importance and access time. Records
// never change, so a save stores them once, apart, and Attach joins the two.
func (s Stream) MarshalJSON() ([]byte, error) {
	flat := make([]int32, 0, 2*len(s.marks))
	for _, m := range s.marks {
		flat = append(flat, m.importance, m.accessed)
	}
	return json.Marshal(flat)
}

// UnmarshalJSON reads what MarshalJSON wrote. The stream is unusable until Attach.
func (s *Stream) UnmarshalJSON(data []byte) error {
	var flat []int32
	if err := json.Unmarshal(data, &flat); err != nil {
		return err
	}
	*s = Stream{marks: make([]mark, len(flat)/2)}
	for i := range s.marks {
		s.marks[i] = mark{importance: flat[2*i], accessed: flat[2*i+1]}
	}
	return nil
}

// Archive is a resident's records, indexed once and shared by every stream
// that is a prefix of them.
type Archive struct{ entries []entry }

// NewArchive indexes records, which must be numbered from 1.
func NewArchive(records []*Record) (Archive, error) {
	entries := make([]entry, len(records))
	for i, r := range records {
		if r == nil || int(r.ID) != i+1 {
			return Archive{}, fmt.Errorf("memory %d is missing", i+1)
		}
		entries[i] = newEntry(r)
	}
	return Archive{entries}, nil
}

// Archive is the stream's records.
func (s Stream) Archive() Archive { return Archive{s.entries} }

// Records lists them, oldest first.
func (a Archive) Records() []*Record {
	records := make([]*Record, len(a.entries))
	for i, e := range a.entries {
		records[i] = e.record
	}
	return records
}

// Attach gives a decoded stream its records.
func (s *Stream) Attach(a Archive) error {
	if len(a.entries) < len(s.marks) {
		return fmt.Errorf("%d of %d memories are missing", len(s.marks)-len(a.entries), len(s.marks))
	}
	s.entries = slices.Clip(a.entries[:len(s.marks)])
	return nil
}
