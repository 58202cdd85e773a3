package english

import (
	"slices"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
)

// clause is a stretch of a line that does one thing.
type clause struct {
	tokens   scan.Tokens
	question bool
	formula  *rule // if it is a set phrase
}

func (c clause) has(tag scan.Tag) bool { return c.tokens.Find(tag) >= 0 }

// is reports whether two clauses are the same stretch of the line.
func (c clause) is(other clause) bool {
	return len(c.tokens) > 0 && len(other.tokens) > 0 && &c.tokens[0] == &other.tokens[0]
}

// hasSlot reports whether the clause gives a place or a time.
func (c clause) hasSlot() bool { return c.has(scan.Time) || c.has(scan.Place) }

func (c clause) asksDiscretion() bool { return c.formula != nil && c.formula.kind == kindSecret }

// divide cuts a line into clauses, with or without the help of punctuation.
func (r *reading) divide(tokens scan.Tokens) {
	for len(tokens) > 0 {
		end := tokens.Find(scan.Stop)
		if end < 0 {
			end = len(tokens)
		}
		sentence, asked := tokens[:end].Trimmed(), tokens.Is(end, "?")
		if r.Inner {
			r.add(sentence, asked)
		} else {
			r.divideSentence(sentence, asked)
		}
		tokens = tokens[min(end+1, len(tokens)):]
	}
	r.attachFragments()
}

func (r *reading) add(tokens scan.Tokens, asked bool) {
	if len(tokens) > 0 {
		r.clauses = append(r.clauses, clause{tokens: tokens, question: asked || r.book.interrogative.Starts(r.core(tokens).items)})
	}
}

func (r *reading) divideSentence(rest scan.Tokens, asked bool) {
	rest, asked = r.withoutTag(rest, asked)
	for ; len(rest) > 0; rest = rest.Trimmed() {
		end := r.nextBoundary(rest)
		formula, length := r.leadingFormula(rest[:end])
		if length > 0 {
			r.clauses = append(r.clauses, clause{rest[:length], asked && length == len(rest), formula})
			rest = rest[length:]
			continue
		}
		if r.book.sealed.Starts(r.core(rest).items) {
			end = len(rest)
		}
		r.add(r.withoutTail(rest[:end].Trimmed()), asked && end == len(rest))
		rest = rest[end:]
	}
}

// withoutTag removes the "right?" or "ok?" at the end of a sentence. Only the
// first of these makes it a question.
func (r *reading) withoutTag(ts scan.Tokens, asked bool) (scan.Tokens, bool) {
	for i := max(2, len(ts)-4); i < len(ts); i++ {
		if (ts.Is(i-1, ",") || asked && i > 2 && unpausedTag(ts, i)) && r.outlineOf(ts[i:], nil).is(r.book.tag) {
			if ts.Is(i, "ok", "yes", "deal") && !asked {
				break
			}
			return ts[:i].Trimmed(), asked && !ts.Is(i, "ok", "deal", "will", "would")
		}
	}
	return ts, asked
}

// unpausedTag tells the end of "it is late isn't it" from that of "what time is it".
func unpausedTag(ts scan.Tokens, i int) bool {
	if ts.In(i, grammar.Auxiliary) {
		return ts.Is(i+1, "not") && !ts.In(i-1, grammar.Wh)
	}
	return !ts.Is(i-1, "all", "you", "is", "that", "be", "it", "or")
}

// withoutTail removes what trails off a clause: "lol", "though", the listener's name.
func (r *reading) withoutTail(ts scan.Tokens) scan.Tokens {
	for i := max(1, len(ts)-4); i < len(ts); i++ {
		if !needed(ts, i) && !ts.Edge(i) && r.outlineOf(ts[i:], nil).is(r.book.tail) {
			return r.withoutTail(ts[:i].Trimmed())
		}
	}
	return ts
}

// needed reports whether the words before token i would be incomplete without it.
func needed(ts scan.Tokens, i int) bool {
	switch {
	case ts.In(i-1, grammar.Preposition, grammar.Auxiliary, grammar.Determiner),
		ts.In(i-1, grammar.Bad) && !ts.Is(i-2, "are", "so"),        // "stupid girl"
		ts.In(i-1, grammar.Good) && ts.In(i-2, grammar.Determiner), // "a good friend"
		i == 2 && ts.Is(0, "are"),
		ts[0].Tag == scan.Person && ts[i].Tag == scan.Person && (ts[i-1].Tag == scan.Gerund || grammar.IsFinite(ts[i-1].Word)): // "Ann likes Bo", to Bo
		return true
	}
	return ts.Is(i-1, "know", "tell", "vote", "old", "closest", "i", "you") && ts[i].Tag != scan.Person && !ts.In(i, grammar.Softener)
}

// nextBoundary is where the second clause begins, or the end.
func (r *reading) nextBoundary(ts scan.Tokens) int {
	o := r.outlineOf(ts, func(i int) bool { return ts.In(i, grammar.Softener) })
	for n := 1; n < len(o.items); n++ {
		i, rest := o.after(n), o.items[n:]
		paused := slices.ContainsFunc(ts[i:o.index[n]], func(t scan.Token) bool { return t.Tag == scan.Mark })
		switch word := o.items[n].Word; {
		case word == "and" || word == "but" || word == "so" || word == "then" || word == "or":
			subject := len(rest) > 1 && (rest[1].Tag == scan.Person || grammar.Is(rest[1].Word, grammar.Pronoun))
			if r.book.boundary.Starts(rest[1:]) && (!subject || hasVerb(ts[:i])) && !ts.Is(i-1, "you", "come", "go") ||
				(word == "but" || paused) && r.book.start.Starts(rest[1:]) {
				return i
			}
		case paused && r.book.start.Starts(rest) && !listed(ts, o.index[n]):
			return i
		case r.book.boundary.Starts(rest) && complete(ts[:i], word):
			return i
		}
	}
	return len(ts)
}

// listed reports whether the verb at i continues "I cook, clean and sew".
func listed(ts scan.Tokens, i int) bool {
	return ts.Is(0, "i") && ts.In(i, grammar.Verb) && !ts.In(i, grammar.Summons) && ts[i:].Has("and")
}

func hasVerb(ts scan.Tokens) bool {
	return slices.ContainsFunc(ts, func(t scan.Token) bool { return grammar.IsFinite(t.Word) })
}

// complete reports whether a clause could end with these tokens, when next follows.
func complete(ts scan.Tokens, next string) bool {
	last := len(ts) - 1
	word, pronoun := ts.Word(last), grammar.Is(next, grammar.Pronoun)
	switch {
	case ts.Is(last, "to") && ts.Is(last-1, "love", "like", "up", "happy", "glad") && ts.Is(0, "i", "love", "would", "happy") && !ts.Has("you") &&
		!grammar.Is(next, grammar.Summons):
		return true
	case ts.Is(last, "not", "can", "do", "will", "in") && (pronoun || next == "sorry" || next == "thanks") && last > 0:
		return !ts.Is(last-1, "do", "can", "would", "will", "did", "are", "is", "what", "how", "where", "when", "why", "who") &&
			!ts.In(0, grammar.Wh) || ts.Is(last-2, "i")
	case ts.Is(last, "you") && ts.Is(last-1, "are", "thank", "meet", "see") && last > 1, ts.Is(last, "that") && last > 1 && !pronoun:
		return true
	case grammar.Is(word, grammar.Incomplete, grammar.Opener, grammar.Wh, grammar.Auxiliary),
		grammar.Is(word, grammar.Preposition, grammar.Determiner, grammar.Adverb),
		(ts.Is(last, "me", "you") || ts[last].Tag == scan.Person) &&
			(ts.Is(last-1, "tell", "told", "ask", "remind", "promise", "promised") || ts.In(last-1, grammar.Auxiliary)),
		ts[last].Tag == scan.Person && grammar.Is(next, grammar.Verb), ts.Is(last, "you") && grammar.Is(next, grammar.Verb):
		return false
	case ts[last].Tag == scan.Time:
		return len(ts) > 1
	case ts[last].Tag == scan.Place, ts[last].Tag == scan.Person:
		return true
	case ts.In(0, grammar.Wh) && !ts.Any(grammar.Auxiliary),
		ts.Is(last-1, "what", "which") && !grammar.Is(word, grammar.Auxiliary):
		return false
	}
	// A noun before a pronoun usually heads a relative clause: "the book you like".
	return !pronoun || !ts[max(0, last-3):].Has("the", "any", "anything", "something", "someone", "everything", "anyone", "that") &&
		(next != "you" || !ts[max(0, last-2):].Has("a"))
}

// leadingFormula is the longest set phrase that ts begins with, and its length.
func (r *reading) leadingFormula(ts scan.Tokens) (best *rule, length int) {
	soft := func(i int) bool { return ts.In(i, grammar.Softener) }
	outlines := []outline{r.outlineOf(ts, nil)}
	if bare := r.outlineOf(ts, soft); len(bare.items) < len(outlines[0].items) {
		outlines = append(outlines, bare)
	}
	for _, o := range outlines {
		for i := range r.book.formulas {
			formula := &r.book.formulas[i]
			if !r.allows(*formula, clause{}) {
				continue
			}
			n := formula.pattern.Longest(o.items, func(n int) bool {
				end := o.after(n)
				adjective := ts.In(end-1, grammar.Good) && ts.At(end).Tag == scan.Place && len(ts[end].Parts) == 1 // "nice shop"
				return formula.detail == "before-anything" || !adjective && r.standsBefore(ts[end:])
			})
			if o.after(n) > length {
				best, length = formula, o.after(n)
			}
		}
		if length > 0 && soft(0) {
			break // "absolutely" is the phrase itself
		}
	}
	return best, length
}

// standsBefore reports whether a set phrase can be complete with rest after it.
func (r *reading) standsBefore(rest scan.Tokens) bool {
	if rest.Edge(0) {
		return true
	}
	o := r.core(rest)
	if len(o.items) == 0 || r.book.start.Starts(o.items) || o.is(r.book.fragment) || o.is(r.book.tail) {
		return true
	}
	return slices.ContainsFunc(r.book.formulas, func(f rule) bool { return f.pattern.Starts(o.items) })
}

// attachFragments gives a stray "at five", or the message after "tell her
// this:", to the clause that it belongs with.
func (r *reading) attachFragments() {
	var kept []clause
	var early scan.Tokens // a fragment that came before any clause
	host := -1
	for i, c := range r.clauses {
		switch {
		case c.formula != nil:
		case host >= 0 && r.book.preamble.Starts(r.core(kept[host].tokens).items):
			kept[host].tokens = slices.Concat(kept[host].tokens, c.tokens)
			continue
		case host >= 0 && c.hasSlot() && r.core(c.tokens).is(r.book.fragment) && r.Offer == nil:
			slots := slices.DeleteFunc(slices.Clone(c.tokens), func(t scan.Token) bool {
				return t.Tag != scan.Time && t.Tag != scan.Place && (t.Word == "about" || !grammar.Is(t.Word, grammar.Preposition))
			})
			if len(slots) > 0 {
				slots[0].Tight = false
			}
			kept[host].tokens = slices.Concat(kept[host].tokens, slots)
			continue
		case r.Offer == nil && r.Draft == nil && !c.question && i+1 < len(r.clauses) && r.clauses[i+1].formula == nil &&
			len(r.core(c.tokens).items) == 0:
			early = c.tokens
			continue
		default:
			host, c.tokens, early = len(kept), slices.Concat(early, c.tokens), nil
		}
		kept = append(kept, c)
	}
	r.clauses = kept
}
