package english

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/social"
)

// Describe shows the player what was understood, in a few words:
// "Invitation: the bakery, tomorrow 17:00".
func Describe(act social.Act, now clock.Time) string {
	var details []string
	switch {
	case act.Proposal != nil:
		details = proposalDetails(*act.Proposal, act.Kind, now)
	case act.Question != nil:
		details = questionDetails(*act.Question, now)
	case act.Claim != nil:
		details = []string{Retell(act.Claim.Text, Viewpoint{Now: now, People: act.Claim.People})}
	default:
		details = []string{act.Name}
	}
	details = slices.DeleteFunc(details, func(d string) bool { return d == "" })
	if len(details) == 0 {
		return heading(act)
	}
	return heading(act) + ": " + strings.Join(details, ", ")
}

func heading(act social.Act) string {
	switch {
	case act.Kind == social.Tell && act.Claim == nil:
		return "Small talk"
	case act.Kind == social.Tell && act.Claim.Secret:
		return "Secret"
	case act.Sorry:
		return "Apology"
	}
	return cmp.Or(map[social.ActKind]string{
		social.Greet: "Greeting", social.Ask: "Question", social.Tell: "Statement", social.Deny: "Denial",
		social.Invite: "Invitation", social.Request: "Request", social.Accept: "Yes", social.Decline: "No",
		social.Cancel: "Cancellation", social.Thank: "Thanks", social.Praise: "Compliment", social.Insult: "Insult",
		social.Leave: "Goodbye",
	}[act.Kind], "Not understood")
}

func proposalDetails(p social.Proposal, kind social.ActKind, now clock.Time) []string {
	what, place := p.What, string(p.Place.Sector())
	switch p.Task {
	case social.Follow, social.Wait:
		what = string(p.Task)
	case social.Go:
		what, place = strings.TrimSpace("go to "+place), ""
	case social.Help:
		what = "help with " + cmp.Or(p.What, "it")
	case social.Relay:
		what = "find " + cmp.Or(string(p.Person), "someone")
		if p.Claim != nil {
			what = "tell " + cmp.Or(string(p.Person), "someone") + " that " + Retell(p.Claim.Text, Viewpoint{Now: now})
		}
	}
	details := []string{what, place, shortTime(p.Start, p.Day, now)}
	if missing := p.Missing(); missing != "" && (kind == social.Invite || kind == social.Request) {
		details = append(details, string(missing)+"?")
	}
	return details
}

func questionDetails(q social.Question, now clock.Time) []string {
	topic := strings.ReplaceAll(string(q.Topic), "-", " ")
	if q.Claim != nil {
		return []string{"whether " + Retell(q.Claim.Text, Viewpoint{Now: now})}
	}
	if q.Topic == social.AskOpen { // its words hold all the rest
		return []string{q.Words}
	}
	return []string{topic, cmp.Or(string(q.Person), q.Stranger), cmp.Or(q.Words, string(q.Place.Sector())), shortTime(q.Time, q.Day, now)}
}

func shortTime(t, midnight, now clock.Time) string {
	switch {
	case t != 0 && t == now:
		return "now"
	case t != 0:
		return strings.TrimPrefix(day(t, now), "on ") + " " + t.Clock()
	case midnight != 0:
		return strings.TrimPrefix(day(midnight, now), "on ")
	}
	return ""
}
