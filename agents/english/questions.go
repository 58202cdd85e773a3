package english

import (
	"slices"
	"strings"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
)

// ask adds a question. The captures are "who", whom it is about; "about", its
// Words; and "claim", a statement to be confirmed.
func (r *reading) ask(topic social.Topic, c clause, m match) bool {
	q := social.Question{Topic: topic, Place: r.placeIn(c.tokens), Past: r.isPast(c.tokens)}
	if !r.fillSubject(&q, m) || c.has(scan.Unknown) && gibberish(c.tokens) && q.Stranger == "" {
		return false
	}
	r.fillTime(&q, c.tokens)
	switch topic {
	case social.AskWhether:
		statement := m["claim"]
		if statement == nil {
			statement = uninverted(c.tokens)
		}
		if !r.isStatement(statement) {
			return false
		}
		q.Claim, q.Words = r.claim(statement), ""
		if subject := q.Claim.Subject(); r.isThirdParty(subject) {
			q.Person = subject
		}
	case social.AskWhatIf:
		q.Words, q.Past = r.situation(c, m["about"]), false
	case social.AskGift:
		q.Words = giftIn(c.tokens)
	case social.AskOpen, social.AskVote, social.AskSource, social.AskWhy:
		if people := r.peopleNamed(c.tokens, false); q.Person == "" && len(people) > 0 {
			q.Person = people[0]
		}
	case social.AskFinished:
		q.Past = q.Time != 0 && q.Time < r.Now
	}
	return r.do(social.Act{Kind: social.Ask, Question: &q})
}

func (r *reading) fillSubject(q *social.Question, m match) bool {
	if who, ok := m["who"]; ok {
		if q.Person, q.Stranger = r.personOf(who); q.Person == "" && q.Stranger == "" {
			return false
		}
	}
	about := slices.DeleteFunc(slices.Clone(m["about"]), func(t scan.Token) bool {
		return grammar.Is(t.Word, grammar.Softener) || t.Tag == scan.Time && t.When.Now
	})
	if len(about) > 1 || len(about) == 1 && !about.Is(0, "it", "that", "this", "there", "so") && (about[0].Tag != scan.Place || q.Place == "") {
		q.Words = about.String()
	}
	switch q.Topic {
	case social.AskHowAreYou, social.AskWork, social.AskHome, social.AskAge, social.AskInterests, social.AskRoutine,
		social.AskProject, social.AskDoing, social.AskFinished:
		if q.Person == "" && q.Stranger == "" {
			q.Person = r.Listener.Name
		}
	case social.AskWho:
		if _, ok := m["self"]; ok {
			q.Person = r.Listener.Name
		}
	}
	return true
}

func (r *reading) fillTime(q *social.Question, ts scan.Tokens) {
	when, lean := timeIn(ts), r.leanOf(ts, "")
	if q.Topic == social.AskFinished {
		lean.Past = ts.Has("did", "had")
	}
	if q.Time, _, q.Day = when.Resolve(r.Now, lean); when.Now && !when.Timed() {
		q.Time = 0
	}
	if q.Time == 0 && when.Part != 0 && (q.Topic == social.AskDoing || q.Topic == social.AskFinished) {
		if q.Day == 0 {
			q.Day = r.Now.Midnight()
		}
		q.Time, q.Day = q.Day.Add(when.Part), 0
	}
	ahead := ts.Has("later", "plans", "plan", "planned", "next", "will", "schedule", "agenda")
	if q.Topic == social.AskDoing && q.Time == 0 && q.Day == 0 && !when.Now && (q.Past || ahead) {
		q.Day = r.Now.Midnight()
	}
}

// situation is what a "what would you do" supposes. If the question does not
// say, the rest of the line does, and so was neither told nor asked for.
func (r *reading) situation(asked clause, supposed scan.Tokens) string {
	if len(supposed) > 0 {
		return supposed.String()
	}
	var parts []string
	for _, c := range r.clauses {
		if c.is(asked) {
			break
		}
		if tokens := c.tokens; c.formula == nil {
			if tokens.Is(0, "imagine", "suppose", "if") {
				tokens = tokens[1:]
			}
			parts = append(parts, tokens.String())
		}
	}
	r.acts = slices.DeleteFunc(r.acts, func(a social.Act) bool { return a.Kind != social.Greet })
	return strings.Join(parts, ", ")
}

func giftIn(ts scan.Tokens) string {
	switch {
	case ts.Has("book", "books", "novel", "read"):
		return "book"
	case ts.Has("compliment", "say", "praise"):
		return "compliment"
	}
	return "present"
}

// uninverted turns "does Ann sing" into "Ann sings". Any other order stays.
func uninverted(ts scan.Tokens) scan.Tokens {
	if len(ts) < 3 || !ts.In(0, grammar.Auxiliary) {
		return ts
	}
	verb, rest := ts[0], ts[1:]
	if rest.Is(0, "not") {
		rest = rest[1:]
	}
	end := 1
	if rest.In(0, grammar.Determiner) && !rest.Is(0, "that", "this") || rest.Is(1, "'s") {
		for end = 2; end < len(rest)-1 && (rest.Is(end-1, "'s") || rest.Is(end, "'s", "day") || rest[end].Tag == scan.Event); {
			end++
		}
	} else if rest.Is(1, "and") {
		end = 3
	}
	end = min(end, len(rest))
	subject, predicate := rest[:end], slices.Clone(rest[end:])
	if verb.Word != "do" && verb.Word != "does" {
		return slices.Concat(subject, scan.Tokens{scan.Plain(verb.Word)}, predicate)
	}
	if i := verbAfter(predicate, 0); verb.Word == "does" && i < len(predicate) && predicate[i].Word != "" {
		predicate[i] = scan.Plain(grammar.Singular(predicate[i].Word))
	}
	return slices.Concat(subject, predicate)
}
