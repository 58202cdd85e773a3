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
	"ville/agents/mind"
	"ville/agents/social"
	"ville/maps/userfile"
)

// paragraph is a resident's "about", from which English patterns draw whatever
// their file leaves out. In another language it yields only memories and ties.
type paragraph struct {
	name      social.Name
	text      string
	folded    string
	sentences []string
}

var (
	sentenceEnd = regexp.MustCompile(`[.!?]+["']?(?: |$)|[;；。！？]`)
	shortForm   = regexp.MustCompile(`(?:\b(?:Mr|Mrs|Ms|Dr|St|Prof|[A-Z])|\b[ap]\.m)$`)
)

func newParagraph(name social.Name, text string) paragraph {
	p := paragraph{name: name, text: text, folded: userfile.Fold(text)}
	start := 0
	for _, end := range append(sentenceEnd.FindAllStringIndex(text, -1), []int{len(text), len(text)}) {
		if end[1] < len(text) && text[end[0]] == '.' && shortForm.MatchString(text[max(start, end[0]-6):end[0]]) {
			continue
		}
		if sentence := strings.TrimSpace(text[start:end[0]]); sentence != "" {
			p.sentences = append(p.sentences, sentence)
		}
		start = end[1]
	}
	return p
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

func (p paragraph) age() int {
	m := agePattern.FindStringSubmatch(p.folded)
	if m == nil {
		return 0
	}
	age, _ := strconv.Atoi(cmp.Or(m[1:]...)) // the pattern has matched digits
	return min(age, 130)
}

var pronounPattern = regexp.MustCompile(`\b(?:she|her|he|his|they|their)\b`)

func (p paragraph) pronoun() mind.Pronoun {
	switch pronounPattern.FindString(p.folded) {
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

func (p paragraph) occupation(catalogue *activity.Catalogue) string {
	known := func(noun string) bool {
		return slices.ContainsFunc(catalogue.Jobs(), func(a *activity.Activity) bool {
			return slices.ContainsFunc(a.Occupations, func(o string) bool { return noun == o || strings.HasSuffix(noun, " "+o) })
		})
	}
	for _, sentence := range p.sentences {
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
	if m := keeps.FindStringSubmatch(p.folded); m != nil {
		return map[string]string{"bakery": "baker", "cafe": "cafe owner", "pub": "publican", "bar": "bartender", "shop": "shopkeeper", "store": "shopkeeper"}[m[1]]
	}
	return ""
}

var (
	liking    = regexp.MustCompile(`(?i)\b(?:loves|likes|enjoys|adores|I (?:love|like|enjoy)|fond of|keen on|interested in|passionate about|hobbies are|hobby is) (.+)`)
	disliking = regexp.MustCompile(`(?i)\b(?:hates|dislikes|loathes|I (?:hate|dislike)|(?:cannot|can't) stand|(?:does not|doesn't) like) (.+)`)
	listing   = regexp.MustCompile(`,? (?:and|or) |, `)
	// A list of likes ends at a person, or where another clause begins.
	listEnd = regexp.MustCompile(`\b(?:but|because|when|which|who|is|has|she|he|they|her|his|their|my|hates|dislikes|loves|likes|cannot|can't|does|often|lives|spends)\b|\p{Lu}`)
)

func (p paragraph) interests() []string { return p.listed(liking) }
func (p paragraph) dislikes() []string  { return p.listed(disliking) }

func (p paragraph) listed(pattern *regexp.Regexp) []string {
	var items []string
	for _, sentence := range p.sentences {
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

func (p paragraph) project() string {
	for _, sentence := range p.sentences {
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

func (p paragraph) hours() (wake, sleep clock.Span) {
	wake, sleep = usualWake, usualSleep
	if lark.MatchString(p.folded) {
		wake, sleep = wake-90*clock.Minute, sleep-90*clock.Minute
	} else if owl.MatchString(p.folded) {
		wake, sleep = wake+2*clock.Hour, sleep+2*clock.Hour
	}
	if m := risesAt.FindStringSubmatch(p.folded); m != nil {
		if span, err := clock.ParseOfDay(m[1] + "am"); err == nil {
			wake = max(span, clock.DayBreak)
		}
	}
	if m := retiresAt.FindStringSubmatch(p.folded); m != nil {
		if span, err := clock.ParseOfDay(m[1]); err == nil && inDay(span) >= 18*clock.Hour {
			sleep = inDay(span)
		}
	}
	return wake, sleep
}

var shiftPattern = regexp.MustCompile(`\b(?:opens?|works?)\b[^.]*? (?:at|from) (\d{1,2}(?::\d\d)? ?[ap]m)\b[^.]*? (?:until|till|to) (\d{1,2}(?::\d\d)? ?[ap]m)\b`)

// shift reads "opens the shop at 8am, and stays until 5pm".
func (p paragraph) shift() (from, to clock.Span, ok bool) {
	m := shiftPattern.FindStringSubmatch(p.folded)
	if m == nil {
		return 0, 0, false
	}
	from, fromErr := clock.ParseOfDay(m[1])
	to, toErr := clock.ParseOfDay(m[2])
	from, to = inDay(from), inDay(to)
	return from, to, fromErr == nil && toErr == nil && from < to
}
