package memory

import (
	"math"
	"slices"

	"ville/agents/words"
)

// pageSize is how many memories one page of the word index covers.
const pageSize = 128

// page is the word index of pageSize memories: sorted numbers that
// each hold a term, then a byte each for a memory's length and offset. A page never changes,
// so frozen views share it, which one growing table would not allow.
type page []uint64

// index finds memories by their words. Like a Stream, a copy is a frozen view.
type index struct {
	pages []page
	tail  []words.Set // the memories that do not yet fill a page
}

func (x *index) add(text string) {
	if x.tail = append(x.tail, words.Of(text)); len(x.tail) < pageSize {
		return
	}
	size := 0
	for _, terms := range x.tail {
		size += len(terms)
	}
	p := make(page, 0, size)
	for offset, terms := range x.tail {
		for _, term := range terms {
			p = append(p, uint64(term)<<16|uint64(min(len(terms), 255))<<8|uint64(offset))
		}
	}
	slices.Sort(p)
	x.pages, x.tail = append(x.pages, p), nil
}

// each calls found with the position, and number of terms, of every memory that has term.
func (x *index) each(term words.Term, found func(position, length int)) {
	for n, p := range x.pages {
		i, _ := slices.BinarySearch(p, uint64(term)<<16)
		for ; i < len(p) && words.Term(p[i]>>16) == term; i++ {
			found(n*pageSize+int(p[i]&0xff), int(p[i]>>8&0xff))
		}
	}
	for offset, terms := range x.tail {
		if slices.Contains(terms, term) {
			found(len(x.pages)*pageSize+offset, min(len(terms), 255))
		}
	}
}

// WordRelevance scores every memory against text by the stems that they
// share, each weighted by its rarity in this stream.
func (s Stream) WordRelevance(text string) []float32 {
	relevance := make([]float32, s.Len())
	for _, term := range words.Of(text) {
		count := 0
		s.index.each(term, func(int, int) { count++ })
		rarity := float32(math.Log(1 + float64(s.Len())/float64(1+count)))
		s.index.each(term, func(position, length int) {
			// Damped by length, so that a long plan does not match everything.
			relevance[position] += rarity / float32(math.Sqrt(float64(length+12)))
		})
	}
	return relevance
}
