package scenario

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/maps/userfile"
)

// story is a resident's paragraph, from which English patterns draw whatever
// their file leaves out. In another language it yields only memories.
type story struct {
	name      social.Name
	text      string
	folded    string
	sentences []string
}

var (
	sentenceEnd = regexp.MustCompile(`[.!?]+["']?(?: |$)|[;；。！？]`)
	shortForm   = regexp.MustCompile(`(?:\b(?:Mr|Mrs|Ms|Dr|St|Prof|[A-Z])|\b[ap]\.m)$`)
)

func newStory(name social.Name, text string) story {
	s := story{name: name, text: text, folded: userfile.Fold(text)}
	start := 0
	for _, end := range append(sentenceEnd.FindAllStringIndex(text, -1), []int{len(text), len(text)}) {
		if end[1] < len(text) && text[end[0]] == '.' && shortForm.MatchString(text[max(start, end[0]-6):end[0]]) {
			continue
		}
		if sentence := strings.TrimSpace(text[start:end[0]]); sentence != "" {
			s.sentences = append(s.sentences, sentence)
		}
		start = end[1]
	}
	return s
}

// around finds a phrase as whole words, and gives the text on either side.
func around(text, phrase string) (before, after string, found bool) {
	// Scripts from here up are written without spaces, so a word may end anywhere.
	const unspaced = 0x0e00
	joins := func(r rune) bool { return r < unspaced && (unicode.IsLetter(r) || unicode.IsDigit(r)) }
	for from := 0; phrase != ""; {
		i := strings.Index(text[from:], phrase)
		if i < 0 {
			break
		}
		before, after = text[:from+i], text[from+i+len(phrase):]
		last, _ := utf8.DecodeLastRuneInString(before)
		next, _ := utf8.DecodeRuneInString(after)
		if !joins(last) && !joins(next) {
			return before, after, true
		}
		from += i + 1
	}
	return "", "", false
}

var agePattern = regexp.MustCompile(`\b(\d{1,3})[- ]years?[- ]old\b|\baged? (\d{1,3})\b|(?:\bis|\bam|,) (\d{1,3})(?:[,.]| and\b)|\((\d{1,3})\)`)

func (s story) age() int {
	m := agePattern.FindStringSubmatch(s.folded)
	if m == nil {
		return 0
	}
	age, _ := strconv.Atoi(cmp.Or(m[1:]...)) // the pattern has matched digits
	return min(age, 130)
}

var pronounPattern = regexp.MustCompile(`\b(?:she|her|he|his|they|their)\b`)

func (s story) pronoun() mind.Pronoun {
	switch pronounPattern.FindString(s.folded) {
	case "she", "her":
		return mind.She
	case "he", "his":
		return mind.He
	}
	return mind.They
}

var (
	// It ends where the noun does.
	jobPattern = regexp.MustCompile(`(?:\b(?:is|am|works? as)|'m|,) (?:an?|the)(?: (?:town|village)'s)? ((?:[\pL\d'-]+,? ){0,5}?[\pL-]+)(?:$|, (?:who|and)\b| (?:who|at|in|and|with|from|for|of|that|whose|on|but|by)\b)`)
	trades     = regexp.MustCompile(`(?:er|or|ist|ian|ant|ent|man|smith|wright|keeper|vet|priest|judge|mechanic|guide|pilot|monk|nun|guard|officer)$`)
	notJobs    = regexp.MustCompile(`\b(?:wo)?man$|\b(?:newcomer|stranger|lover|resident|neighbor|widower|parent|regular|customer|member|visitor|riser|teenager)$`)
	keeps      = regexp.MustCompile(`\b(?:runs?|owns?|keeps?|manages?) (?:[\pL'-]+ ){0,4}?(bakery|cafe|pub|bar|shop|store)\b`)
)

func (s story) occupation(catalogue *activity.Catalogue) string {
	known := func(noun string) bool {
		return slices.ContainsFunc(catalogue.All(), func(a *activity.Activity) bool {
			return slices.ContainsFunc(a.Occupations, func(o string) bool { return noun == o || strings.HasSuffix(noun, " "+o) })
		})
	}
	for _, sentence := range s.sentences {
		for _, m := range jobPattern.FindAllStringSubmatch(userfile.Fold(sentence), -1) {
			noun := slices.DeleteFunc(strings.Fields(strings.ReplaceAll(m[1], ",", "")), func(word string) bool {
				_, trait := leaningOf(word)
				return trait || strings.HasSuffix(word, "-old") || slices.Contains([]string{"young", "old", "new", "local", "very"}, word)
			})
			if len(noun) == 0 {
				continue
			}
			job := strings.ReplaceAll(strings.Join(noun, " "), "shop keeper", "shopkeeper")
			if _, kin := bondOf(noun[len(noun)-1]); len(job) <= 60 && (known(job) || trades.MatchString(job) && !kin && !notJobs.MatchString(job)) {
				return job
			}
		}
	}
	if m := keeps.FindStringSubmatch(s.folded); m != nil {
		return map[string]string{"bakery": "baker", "cafe": "cafe owner", "pub": "publican", "bar": "bartender", "shop": "shopkeeper", "store": "shopkeeper"}[m[1]]
	}
	return ""
}

// leaning is what a family of adjectives says of someone.
type leaning struct {
	words string
	voice mind.Voice
	shift mind.Temperament
}

func leanings() []leaning {
	return []leaning{
		{"friendly warm cheerful outgoing sociable welcoming hospitable", mind.Warm, mind.Temperament{Sociable: 3, Agreeable: 2}},
		{"kind gentle generous patient caring helpful", mind.Warm, mind.Temperament{Agreeable: 3, Trusting: 1}},
		{"shy quiet reserved timid solitary private introverted", mind.Quiet, mind.Temperament{Sociable: -3, Gossipy: -2}},
		{"grumpy gruff rude blunt stubborn irritable grouchy", mind.Gruff, mind.Temperament{Sociable: -1, Agreeable: -3}},
		{"funny playful witty mischievous lively energetic", mind.Playful, mind.Temperament{Sociable: 2}},
		{"formal polite serious proper dignified scholarly", mind.Formal, mind.Temperament{Diligent: 1}},
		{"chatty talkative nosy gossipy curious", "", mind.Temperament{Sociable: 2, Gossipy: 3}},
		{"diligent hardworking hard-working careful punctual ambitious tidy", "", mind.Temperament{Diligent: 3}},
		{"lazy dreamy carefree forgetful easygoing", "", mind.Temperament{Diligent: -3}},
		{"suspicious sceptical skeptical cynical wary", "", mind.Temperament{Trusting: -3}},
		{"trusting naive gullible", "", mind.Temperament{Trusting: 4}},
		{"discreet loyal honest", "", mind.Temperament{Gossipy: -2}},
	}
}

func leaningOf(word string) (leaning, bool) {
	for _, l := range leanings() {
		if _, _, ok := around(l.words, word); ok && word != "hard" && word != "working" {
			return l, true
		}
	}
	return leaning{}, false
}

var denial = regexp.MustCompile(`(?:\bnot|\bnever|n't) (?:\w+ ){0,2}$`)

func (s story) traits() []string {
	var traits []string
	for _, l := range leanings() {
		for word := range strings.FieldsSeq(l.words) {
			if before, after, ok := around(s.folded, word); ok && !denial.MatchString(before) && !strings.HasPrefix(after, " of ") {
				traits = append(traits, word)
			}
		}
	}
	return traits
}

func evenTemper() mind.Temperament {
	return mind.Temperament{Sociable: 5, Agreeable: 6, Diligent: 6, Gossipy: 5, Trusting: 6}
}

// character is the voice and temperament that traits add up to.
func character(traits []string) (mind.Voice, mind.Temperament) {
	var voice mind.Voice
	t := evenTemper()
	add := func(to *int, shift int) { *to = max(0, min(10, *to+shift)) }
	for _, trait := range traits {
		l, _ := leaningOf(trait)
		voice = cmp.Or(voice, l.voice)
		add(&t.Sociable, l.shift.Sociable)
		add(&t.Agreeable, l.shift.Agreeable)
		add(&t.Diligent, l.shift.Diligent)
		add(&t.Gossipy, l.shift.Gossipy)
		add(&t.Trusting, l.shift.Trusting)
	}
	return cmp.Or(voice, mind.Plain), t
}

var (
	liking    = regexp.MustCompile(`(?i)\b(?:loves|likes|enjoys|adores|I (?:love|like|enjoy)|fond of|keen on|interested in|passionate about|hobbies are|hobby is) (.+)`)
	disliking = regexp.MustCompile(`(?i)\b(?:hates|dislikes|loathes|I (?:hate|dislike)|(?:cannot|can't) stand|(?:does not|doesn't) like) (.+)`)
	listing   = regexp.MustCompile(`,? (?:and|or) |, `)
	// A list of likes ends at a person, or where another clause begins.
	listEnd = regexp.MustCompile(`\b(?:but|because|when|which|who|is|has|she|he|they|her|his|their|my|hates|dislikes|loves|likes|cannot|can't|does|often|lives|spends)\b|\p{Lu}`)
)

func (s story) interests() []string { return s.listed(liking) }
func (s story) dislikes() []string  { return s.listed(disliking) }

func (s story) listed(pattern *regexp.Regexp) []string {
	var items []string
	for _, sentence := range s.sentences {
		m := pattern.FindStringSubmatch(sentence)
		if m == nil {
			continue
		}
		for _, item := range listing.Split(listEnd.Split(m[1], 2)[0], -1) {
			item = strings.Trim(item, " ,")
			if item != "" && !strings.HasPrefix(item, "to ") && strings.Count(item, " ") < 3 && len(item) < 60 && !slices.Contains(items, item) {
				items = append(items, item)
			}
		}
	}
	return items
}

var (
	projectPattern = regexp.MustCompile(`\b(?:is|am) (?:currently |busy |now )?((?:writing|building|making|painting|composing|restoring|learning|researching|training|perfecting|designing|working on) [^,]+?)(?:$|,| and | but )`)
	ownership      = regexp.MustCompile(`\b(?:her|his|their|my) (?:own )?`)
)

func (s story) project() string {
	for _, sentence := range s.sentences {
		if m := projectPattern.FindStringSubmatch(sentence); m != nil && len(m[1]) <= maxPhrase {
			return ownership.ReplaceAllString(m[1], "a ")
		}
	}
	return ""
}

var (
	risesAt   = regexp.MustCompile(`\b(?:wakes?(?: up)?|gets? up|rises?|is up) (?:at|around|by) (\d{1,2}(?:[:.]\d\d)?) ?(?:a\.?m)?`)
	retiresAt = regexp.MustCompile(`\b(?:bed|sleep) (?:at|around|by) (midnight|\d{1,2}(?:[:.]\d\d)? ?(?:[ap]m)?)`)
	lark      = regexp.MustCompile(`early riser|(?:up|rises|wakes) early|\bdawn\b`)
	owl       = regexp.MustCompile(`night owl|(?:up|sleeps|works) late`)
)

func (s story) hours() (wake, sleep clock.Span) {
	wake, sleep = usualWake, usualSleep
	if lark.MatchString(s.folded) {
		wake, sleep = wake-90*clock.Minute, sleep-90*clock.Minute
	} else if owl.MatchString(s.folded) {
		wake, sleep = wake+2*clock.Hour, sleep+2*clock.Hour
	}
	if m := risesAt.FindStringSubmatch(s.folded); m != nil {
		if span, err := clock.ParseOfDay(m[1] + "am"); err == nil {
			wake = max(span, clock.DayBreak)
		}
	}
	if m := retiresAt.FindStringSubmatch(s.folded); m != nil {
		if span, err := clock.ParseOfDay(m[1]); err == nil && inDay(span) >= 18*clock.Hour {
			sleep = inDay(span)
		}
	}
	return wake, sleep
}

var confidential = regexp.MustCompile(`(?i)\b(?:secretly|in secret|crush on|nobody knows|no one knows)\b`)

func (s story) memories() []string { return s.retold(false) }
func (s story) secrets() []string  { return s.retold(true) }

var (
	subjectPronoun = regexp.MustCompile(`^(?i:she|he) `)
	ownerPronoun   = regexp.MustCompile(`^(?i:her|his|their) `)
)

// retold puts the paragraph's open or secret sentences in the first person.
func (s story) retold(secret bool) []string {
	var memories []string
	name := string(s.name)
	for _, sentence := range s.sentences {
		if confidential.MatchString(sentence) != secret {
			continue
		}
		if before, after, ok := around(sentence, s.name.First()); ok && !strings.Contains(sentence, name) && !surname.MatchString(after) {
			sentence = before + name + after
		}
		sentence = ownerPronoun.ReplaceAllLiteralString(subjectPronoun.ReplaceAllLiteralString(sentence, name+" "), name+"'s ")
		if rest, ok := strings.CutPrefix(sentence, "They "); ok && s.pronoun() == mind.They {
			sentence = "I " + strings.Replace(" "+rest, " are ", " am ", 1)[1:]
		}
		if rest, ok := strings.CutPrefix(sentence, name+", "); ok { // "Ann Lee, 34, is a baker"
			if _, main, ok := strings.Cut(rest, ", "); ok {
				sentence = name + " " + main
			}
		}
		memories = append(memories, s.owned(english.Sentence(english.Retell(sentence, english.Viewpoint{Speaker: s.name}))))
	}
	return memories
}

var (
	ownPossessive = regexp.MustCompile(`\b(with|of|for|and|spend|in|on|to) (her|his) (\pL)`)
	// somebodyElse is a capital where a person's name would stand, not a place's.
	somebodyElse = regexp.MustCompile(`\b(\p{Ll}+) \p{Lu}`)
)

// owned turns "I work with her customers" into "my customers", where the
// sentence names nobody else whose they could be.
func (s story) owned(sentence string) string {
	for _, m := range somebodyElse.FindAllStringSubmatch(sentence, -1) {
		if !slices.Contains([]string{"at", "in", "on", "the", "a", "an", "around", "open", "s"}, m[1]) {
			return sentence
		}
	}
	if !strings.HasPrefix(sentence, "I ") {
		return sentence
	}
	own := map[mind.Pronoun]string{mind.She: "her", mind.He: "his"}[s.pronoun()]
	return ownPossessive.ReplaceAllStringFunc(sentence, func(phrase string) string { return strings.Replace(phrase, " "+own+" ", " my ", 1) })
}

var shiftPattern = regexp.MustCompile(`\b(?:opens?|works?)\b[^.]*? (?:at|from) (\d{1,2}(?::\d\d)? ?[ap]m)\b[^.]*? (?:until|till|to) (\d{1,2}(?::\d\d)? ?[ap]m)\b`)

// shift reads "opens the shop at 8am, and stays until 5pm".
func (s story) shift() (from, to clock.Span, ok bool) {
	m := shiftPattern.FindStringSubmatch(s.folded)
	if m == nil {
		return 0, 0, false
	}
	from, fromErr := clock.ParseOfDay(m[1])
	to, toErr := clock.ParseOfDay(m[2])
	from, to = inDay(from), inDay(to)
	return from, to, fromErr == nil && toErr == nil && from < to
}
