package english

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
)

// lastReply is the listener's line that this one follows; zero if there is none.
func (r *reading) lastReply() social.Line {
	if n := len(r.Lines); n > 0 && !r.Inner && r.Lines[n-1].Speaker == r.Listener.Name {
		return r.Lines[n-1]
	}
	return social.Line{}
}

// topic is whom "he" or "she" means: the third party last spoken of.
func (r *reading) topic() (topic social.Name) {
	for _, line := range r.Lines[max(0, len(r.Lines)-recentLines):] {
		named := social.Name("")
		for _, act := range line.Acts {
			people := peopleIn(act)
			if i := slices.IndexFunc(people, r.isThirdParty); i >= 0 {
				named = people[i]
			}
		}
		if named == "" && line.Speaker == r.Listener.Name {
			named = r.namedInProse(line.Text, topic)
		}
		topic = cmp.Or(named, topic)
	}
	return topic
}

// namedInProse is whom a reply names in no act, as in "There's my wife Ann":
// topic if they are among those named, and otherwise the first.
func (r *reading) namedInProse(text string, topic social.Name) (named social.Name) {
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return !unicode.IsLetter(c) }) {
		if topic != "" && word == topic.First() {
			return topic
		}
		for _, known := range r.Listener.Knows {
			if named == "" && known.Name.Proper() && known.Name.First() == word && r.isThirdParty(known.Name) {
				named = known.Name
			}
		}
	}
	return named
}

// shortAnswer reads a line that is no sentence as the answer to the listener's
// question: "a nurse", "last night", a name. It is nil for any other line.
func (r *reading) shortAnswer(tokens scan.Tokens, acts []social.Act) []social.Act {
	var q *social.Question
	if n := len(r.Lines); n > 1 && r.Lines[n-2].Has(social.Tell) && r.lastReply().Speaker != "" {
		q = &social.Question{Topic: social.AskOpen} // an afterthought to their own news
	}
	for _, act := range r.lastReply().Acts {
		if act.Kind == social.Ask {
			q = act.Question
		}
	}
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t scan.Token) bool { return t.Tag == scan.Stop }).Trimmed()
	named := len(tokens) == 1 && tokens[0].Tag == scan.Person
	unread := len(acts) == 0 || len(acts) == 1 && acts[0].Kind == social.Unclear
	if q == nil || r.Draft != nil || len(tokens) == 0 || !named && !unread {
		return nil
	}
	again := reading{Parser: r.Parser, Context: r.Context}
	switch {
	case q.Topic == social.AskWho && q.Person == "" && named && len(r.Lines) > 1:
		again.meant = tokens[0].Person
		return again.read(r.scanner.Scan(r.Lines[len(r.Lines)-2].Text, again.setting()))
	case q.Topic == social.AskWho && q.Person != "" && len(tokens) <= 2:
		again.introduce(tokens, true)
	case named || gibberish(tokens) && len(tokens) > 1:
	case q.Topic == social.AskWork && tokens.In(0, grammar.Determiner):
		again.tell(slices.Concat(phrase("i am"), tokens), "")
	case q.Topic == social.AskWork && len(tokens) <= 2:
		article, _, _ := strings.Cut(Indefinite(tokens.String()), " ")
		tokens[0].Tight = false
		again.tell(slices.Concat(phrase("i am "+article), tokens), "")
	case q.Topic == social.AskInterests && q.Words == "":
		again.tell(slices.Concat(phrase("i like"), tokens), "")
	}
	if again.acts == nil && !gibberish(tokens) {
		again.do(social.Act{Kind: social.Tell})
	}
	return again.acts
}

// sworn reports whether the speaker's last line only asked for discretion, so that this one is the secret.
func (r *reading) sworn() bool {
	n := len(r.Lines)
	if n < 2 || r.Lines[n-2].Speaker != r.Speaker.Name || slices.ContainsFunc(r.Lines[n-2].Acts, func(a social.Act) bool { return a.Claim != nil }) {
		return false
	}
	before := reading{Parser: r.Parser, Context: r.Context}
	before.divide(r.scanner.Scan(r.Lines[n-2].Text, before.setting()))
	return slices.ContainsFunc(before.clauses, clause.asksDiscretion)
}
