package towns

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"ville/agents"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/game/internal/reference"
	"ville/game/scenario"
	"ville/maps/town"
	"ville/maps/userfile"
)

// recollector turns one agent's nodes into memories.
type recollector struct {
	scenario *scenario.Scenario
	holder   social.Name
	names    []social.Name
	note     func(format string, args ...any)
}

func textOf(n reference.Node) string {
	return cmp.Or(userfile.Tidy(n.Description), userfile.Tidy(n.Subject+" "+n.Predicate+" "+n.Object), "(blank)")
}

// convert keeps each node's words and number. The lines of chats follow them
// all as quotes, each citing its chat.
func (r recollector) convert(nodes []reference.Node) []agents.Recollection {
	var all, quotes []agents.Recollection
	ids, dangling := map[string]memory.ID{}, 0
	for i, n := range nodes {
		m := agents.Recollection{Record: r.classify(n), Importance: int(math.Round(max(1, min(10, n.Poignancy))))}
		m.ID, m.Time = memory.ID(i+1), min(n.Created.Time, r.scenario.Start)
		deepest := 0
		for _, cited := range n.Filling.Evidence {
			if id, ok := ids[cited]; ok {
				m.Evidence, deepest = append(m.Evidence, id), max(deepest, all[id-1].Depth)
			} else {
				dangling++
			}
		}
		if m.Kind == memory.Reflection {
			m.Depth = deepest + 1
		}
		for _, line := range n.Filling.Lines {
			quote := r.quote(m, line)
			quote.ID = memory.ID(len(nodes) + len(quotes) + 1)
			quotes = append(quotes, quote)
		}
		ids[n.ID], all = m.ID, append(all, m)
	}
	if dangling > 0 {
		r.note("%s: left out %s to no earlier memory", r.holder, counted(dangling, "reference"))
	}
	return append(all, quotes...)
}

func (r recollector) classify(n reference.Node) memory.Record {
	m := memory.Record{Kind: memory.Observation, Text: textOf(n)}
	_, m.Detail, _ = strings.Cut(m.Text, " is ")
	m.Detail = cmp.Or(m.Detail, m.Text)
	subject := social.Name(userfile.Tidy(n.Subject))
	switch {
	case n.Type == "chat":
		m.Kind, m.Origin, m.About = memory.Conversation, memory.Talked, r.others(n.Subject+" "+n.Object)
		m.Detail = strings.TrimPrefix(m.Text, "conversing about ")
	case n.Type == "thought" && n.Predicate == "plan" && n.Filling.Evidence == nil && strings.Contains(m.Text, "'s plan for "):
		m.Kind, m.Origin, m.Detail = memory.Plan, memory.Planned, ""
	case n.Type == "thought":
		m.Kind, m.Origin, m.About, m.Detail = memory.Reflection, memory.Insight, r.others(m.Text), userfile.Tidy(n.Object)
	case subject == r.holder:
		m.Origin = memory.Did
	case slices.Contains(r.names, subject):
		m.Origin, m.About = memory.Saw, []social.Name{subject}
	default:
		m.Origin = memory.Noticed
		if address := town.Address(reference.Address(n.Subject)); r.scenario.Map.Town.Place(address) != nil {
			m.Place = address
		}
	}
	return m
}

// others lists whom a text names in full, apart from the holder.
func (r recollector) others(text string) []social.Name {
	var named []social.Name
	for _, name := range r.names {
		if name != r.holder && strings.Contains(text, string(name)) {
			named = append(named, name)
		}
	}
	return named
}

func (r recollector) quote(chat agents.Recollection, line reference.Line) agents.Recollection {
	speaker, listener, said := social.Name(userfile.Tidy(line.Speaker)), r.holder, userfile.Tidy(line.Text)
	text := fmt.Sprintf("%s said to me: “%s”", speaker, said)
	if speaker == r.holder {
		listener = append(slices.Clip(chat.About), "someone")[0]
		text = fmt.Sprintf("I said to %s: “%s”", listener, said)
	}
	return agents.Recollection{Importance: min(3, chat.Importance), Record: memory.Record{
		Kind: memory.Conversation, Origin: memory.Quote, Time: chat.Time, Text: text, Detail: said,
		About: []social.Name{speaker, listener}, Evidence: []memory.ID{chat.ID},
	}}
}
