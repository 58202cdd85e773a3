package memory

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"ville/agents/clock"
)

// Stream is one resident's memories, oldest first. A copy of a Stream is a
// frozen view: it stays as it is while the original grows and changes.
type Stream struct {
	records []*Record // only appended to
	marks   []mark    // appended to, or replaced whole
	index   index
}

// mark is the part of a memory that changes. Ranking reads nothing else, so it
// is kept small and in one array.
type mark struct {
	accessed   int32 // seconds after the stream's first memory was made
	importance int32
}

// Len is the number of memories, and so the latest ID.
func (s Stream) Len() int { return len(s.records) }

// Add stores a record under the next ID, which it returns.
func (s *Stream) Add(r Record, importance int) ID {
	r.ID = ID(len(s.records) + 1)
	s.records = append(s.records, &r)
	s.marks = append(s.marks, mark{accessed: s.seconds(r.Time), importance: int32(importance)})
	s.index.add(r.Text)
	return r.ID
}

func (s Stream) seconds(t clock.Time) int32 {
	return int32(max(math.MinInt32, min(math.MaxInt32, t-s.records[0].Time)))
}

// Get is the memory with that id, which must be from 1 to Len.
func (s Stream) Get(id ID) Memory {
	m := s.marks[id-1]
	return Memory{Record: s.records[id-1], Importance: int(m.importance), Accessed: s.records[0].Time + clock.Time(m.accessed)}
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
	for i := s.Len() - 1; i >= 0 && len(out) < n; i-- {
		if match(s.records[i]) {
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
			s.marks[id-1].accessed = s.seconds(now)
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
type Archive struct {
	records []*Record
	index   index
}

// NewArchive indexes records, which must be numbered from 1.
func NewArchive(records []*Record) (Archive, error) {
	a := Archive{records: slices.Clip(records)}
	for i, r := range records {
		if r == nil || int(r.ID) != i+1 {
			return Archive{}, fmt.Errorf("memory %d is missing", i+1)
		}
		a.index.add(r.Text)
	}
	return a, nil
}

// Archive is the stream's records.
func (s Stream) Archive() Archive { return Archive{slices.Clip(s.records), s.index} }

// Records lists them, oldest first. The caller must not change the list.
func (a Archive) Records() []*Record { return a.records }

// Attach gives a decoded stream its records.
func (s *Stream) Attach(a Archive) error {
	n := len(s.marks)
	if len(a.records) < n {
		return fmt.Errorf("%d of %d memories are missing", n-len(a.records), n)
	}
	s.records, s.index = slices.Clip(a.records[:n]), index{pages: slices.Clip(a.index.pages[:n/pageSize])}
	if n/pageSize == len(a.index.pages) {
		s.index.tail = slices.Clip(a.index.tail[:n%pageSize])
		return nil
	}
	for _, r := range s.records[n/pageSize*pageSize:] {
		s.index.add(r.Text)
	}
	return nil
}
