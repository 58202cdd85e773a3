package english

import (
	"regexp"
	"slices"

	"ville/agents/english/internal/scan"
	"ville/agents/social"
)

// plea is a whole line that asks for a vote, or asks that one be withheld.
var plea = regexp.MustCompile(`(?i)^(?:(?:please|everyone|you should|you must|you ought to|i think you should|i hope you will),? )*` +
	`(don['’]?t |do not |never |you should(?:n['’]t| not) )?vote (for |against )?([\pL' -]{1,60}?)(?: (?:for|as) \pL+)?(?:,? please)?[.!]*$`)

// canvassed reads "Vote for Ann!" as praise of Ann, and its opposite as blame.
// A ballot cannot be promised, but what is said of a candidate sways it.
func (r *reading) canvassed(text string) []social.Act {
	m := plea.FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	who := r.Speaker.Name
	if !slices.Contains([]string{"me", "Me", "ME"}, m[3]) {
		tokens := r.scanner.Scan(m[3], r.setting())
		if len(tokens) != 1 || tokens.Find(scan.Person) != 0 {
			return nil
		}
		who = tokens[0].Person
	}
	claim := social.Claim{Text: string(who) + " deserves to be elected", People: []social.Name{who}, Sentiment: 1}
	if against := len(m[2]) > len("for "); against != (m[1] != "") {
		claim.Text, claim.Sentiment = string(who)+" is unfit for office", -1
	}
	return []social.Act{{Kind: social.Tell, Claim: &claim}}
}
