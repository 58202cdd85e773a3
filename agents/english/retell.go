package english

import (
	"regexp"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english/internal/grammar"
	"ville/agents/social"
)

// Viewpoint is who says something, to whom and when.
type Viewpoint struct {
	Speaker, Listener social.Name
	Now               clock.Time // if set, dates become "tomorrow at 5pm"
	Short             bool       // call others by their first names
	// People are those whom the text names. Without them Retell can tell only
	// the subject from the name of a place, and Short shortens only that.
	People []social.Name
}

// Retell is a third-person clause as the speaker would say it, with "I" and
// "you" in place of names and the verbs agreeing. It adds no capital and no
// full stop, and leaves quotations alone.
func Retell(thirdPerson string, v Viewpoint) string {
	text := strings.TrimSuffix(strings.TrimSpace(thirdPerson), ".")
	if v.Now != 0 {
		text = SpokenDates(text, v.Now)
	}
	r := retelling{Viewpoint: v, words: split(text)}
	r.names = slices.Concat([]social.Name{v.Speaker, v.Listener}, v.People, r.leadingName())
	for i := range r.words {
		r.retell(i)
	}
	var out strings.Builder
	for _, w := range r.words {
		if w.text != "" {
			out.WriteString(w.gap + w.text)
		}
	}
	return strings.TrimSpace(out.String())
}

// word is a word, a mark or a whole quotation, with the space before it.
type word struct{ gap, text string }

var wordPattern = regexp.MustCompile(`(\s*)("[^"]*"|“[^”]*”|[\pL\pN\pM]+(?:['’-][\pL\pN\pM]+)*|\S)`)

func split(text string) []word {
	var words []word
	for _, m := range wordPattern.FindAllStringSubmatch(text, -1) {
		words = append(words, word{m[1], m[2]})
	}
	return words
}

// pronouns are the forms of one grammatical person.
type pronouns struct{ subject, object, possessive, reflexive string }

type retelling struct {
	Viewpoint
	words   []word
	names   []social.Name
	subject social.Name // of the clause being read
	alone   bool        // nobody else has been named since, so that "her" is the subject
}

func (r *retelling) at(i int) string {
	if i < 0 || i >= len(r.words) {
		return ""
	}
	return r.words[i].text
}

func (r *retelling) pronounsOf(name social.Name) (pronouns, bool) {
	switch name {
	case "":
	case r.Speaker:
		return pronouns{"I", "me", "my", "myself"}, true
	case r.Listener:
		return pronouns{"you", "you", "your", "yourself"}, true
	}
	return pronouns{}, false
}

// leadingName takes two capitalised words before a verb for a person.
func (r *retelling) leadingName() []social.Name {
	first, last := r.at(0), strings.TrimSuffix(r.at(1), "'s")
	if len(r.People) > 0 || !grammar.Capitalised(first) || !grammar.Capitalised(last) || grammar.Capitalised(r.at(2)) ||
		grammar.Is(strings.ToLower(first), grammar.Determiner) || grammar.Is(strings.ToLower(last), grammar.Building) {
		return nil
	}
	return []social.Name{social.Name(first + " " + last)}
}

// nameAt is the person named from word i up to end.
func (r *retelling) nameAt(i int) (name social.Name, end int, possessive bool) {
	for _, name := range r.names {
		rest := string(name)
		for j := i; rest != "" && r.at(j) != ""; j++ {
			text := strings.TrimSuffix(strings.TrimSuffix(r.at(j), "'s"), "’s")
			if j == i && !name.Proper() {
				text = strings.ToLower(text)
			}
			after, ok := strings.CutPrefix(rest, text)
			if !ok {
				break
			}
			if rest = strings.TrimPrefix(after, " "); rest == "" {
				return name, j + 1, strings.HasSuffix(r.at(j), "'s") || strings.HasSuffix(r.at(j), "’s")
			}
		}
	}
	return "", i, false
}

func (r *retelling) retell(i int) {
	if r.at(i) == "" {
		return
	}
	if name, end, possessive := r.nameAt(i); name != "" {
		r.rename(name, i, end, possessive)
		return
	}
	forms, present := r.pronounsOf(r.subject)
	switch text := r.at(i); {
	case grammar.Capitalised(text) && !grammar.Is(r.at(i-1), grammar.Preposition) && !grammar.Capitalised(r.at(i-1)):
		r.alone = false
	case !present:
	case text == "himself", text == "herself", text == "themselves" && r.alone, text == "themself":
		r.words[i].text = forms.reflexive
	case r.alone && (text == "his" || text == "their" || text == "her" && r.nounAt(i+1)):
		r.words[i].text = forms.possessive
	case r.alone && (text == "he" || text == "she"):
		r.words[i].text = forms.subject
		r.agree(i+1, forms.subject)
	case text == "and" || text == "but" || text == "," || text == "then" || text == "or":
		if verb := r.at(r.verbAfter(i + 1)); sharesSubject(verb, r.at(r.verbAfter(i+1)+1)) {
			r.agree(i+1, forms.subject)
		}
	case grammar.Is(text, grammar.Determiner) && grammar.Is(r.at(i-1), grammar.Opener) && r.at(i-1) != "and":
		r.subject = ""
	}
}

// sharesSubject reports whether a word after "and" is a second verb.
func sharesSubject(verb, next string) bool {
	plain := grammar.Plain(strings.TrimSuffix(verb, "n't"), "they")
	return grammar.Is(plain, grammar.Auxiliary) || grammar.IsSingular(verb) && (!grammar.Is(plain, grammar.Nounish) ||
		grammar.Is(next, grammar.Determiner, grammar.Preposition))
}

func (r *retelling) nounAt(i int) bool {
	w := r.at(i)
	return len(w) > 1 && !grammar.Is(w, grammar.Preposition, grammar.Determiner, grammar.Opener)
}

func (r *retelling) rename(name social.Name, i, end int, possessive bool) {
	forms, present := r.pronounsOf(name)
	again := name == r.subject
	subject := !possessive && r.isSubject(i, end)
	text := ""
	switch {
	case possessive && present:
		text = forms.possessive
	case possessive && again && r.alone && !grammar.Capitalised(r.at(end)):
		text = "their"
	case !present:
		text = string(name)
		if r.Short || again {
			text = name.First()
		}
		if possessive {
			text += "'s"
		}
	case subject:
		text = forms.subject
		r.agree(end, text)
	default:
		text = forms.object
	}
	r.words[i].text = text
	for j := i + 1; j < end; j++ {
		r.words[j].text = ""
	}
	if subject {
		r.subject = name
	} else if i == 0 || grammar.Is(r.at(i-1), grammar.Opener) && r.at(i-1) != "and" {
		r.subject = ""
	}
	r.alone = name == r.subject
	if text == "I" && r.at(end) == "and" {
		r.putLast(i, end)
	}
}

// putLast turns "I and Ann are" into "Ann and I are".
func (r *retelling) putLast(i, and int) {
	for j := and + 2; j < min(len(r.words), and+5); j++ {
		if grammar.IsFinite(r.at(j)) {
			r.words[i].text, r.words[and].text = "", ""
			r.words[j].gap = " and I "
			return
		}
	}
}

func (r *retelling) isSubject(i, end int) bool {
	before, verb := r.at(i-1), strings.TrimSuffix(r.at(r.verbAfter(end)), "n't")
	switch {
	case i == 0:
		return true
	case grammar.Is(before, grammar.Opener) || before == "," || before == ";" || before == ":":
		return grammar.IsFinite(verb) || verb == "cannot" || verb == "ca" || verb == "wo" ||
			before != "and" && strings.HasSuffix(verb, "s")
	case before == "after" || before == "before" || before == "until":
		return grammar.IsFinite(verb)
	case grammar.Is(before, grammar.Preposition):
		return false
	}
	return grammar.Is(verb, grammar.Auxiliary) || !grammar.IsFinite(before) && (grammar.IsSingular(verb) || grammar.IsPast(verb))
}

func (r *retelling) verbAfter(i int) int {
	for grammar.Is(r.at(i), grammar.Adverb) || r.at(i) == "no" && r.at(i+1) == "longer" || r.at(i) == "longer" {
		i++
	}
	return i
}

func (r *retelling) agree(i int, subject string) {
	if i = r.verbAfter(i); r.at(i) == "" {
		return
	}
	verb, negated := strings.CutSuffix(r.at(i), "n't")
	switch verb = grammar.Plain(verb, subject); {
	case negated && verb == "am":
		verb = "am not"
	case negated:
		verb += "n't"
	}
	r.words[i].text = verb
}
