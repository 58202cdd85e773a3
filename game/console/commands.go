package console

import (
	"fmt"
	"strings"

	"ville/game/runner"
	"ville/game/sim"
	"ville/game/story"
	"ville/maps/userfile"
)

// session is what commands work on.
type session struct{ *runner.Runner }

type command struct {
	name, arguments, does string
	start                 func(s session, arguments string) (progress, error)
	urgent                bool // it does not wait for the world to settle
	pries                 bool // it reads the mind that its argument names
}

// admits refuses an argument that is missing or unwanted, or that names a mind
// which the limit closes.
func (c command) admits(w *sim.World, argument string) error {
	switch {
	case argument != "" && c.arguments == "":
		return fmt.Errorf("%s takes nothing after it", c.name)
	case argument == "" && c.arguments != "" && !strings.HasPrefix(c.arguments, "["):
		return fmt.Errorf("write it as: %s %s", c.name, c.arguments)
	case !c.pries:
		return nil
	}
	who, _ := cutName(argument)
	if p, _ := w.Find(who); p != nil && story.Hidden(w, p) {
		return fmt.Errorf("the limit closes %s's mind to you; ask them, or try: about %s, or limit off", p.Name(), p.Name().First())
	}
	return nil
}

// cutName splits "NAME: REST". The colon may be the wide one of a Chinese or
// Japanese keyboard, and with the rest it may be absent.
func cutName(argument string) (name, rest string) {
	name, rest, _ = strings.Cut(strings.Replace(argument, "：", ":", 1), ":")
	return name, strings.TrimSpace(rest)
}

// now adapts a command that is over at once.
func now(do func(s session, arguments string) (Result, error)) func(session, string) (progress, error) {
	return func(s session, arguments string) (progress, error) {
		result, err := do(s, arguments)
		return func() (*Result, bool) { return &result, false }, err
	}
}

func commands() []command {
	return []command{
		{name: "run", arguments: "90m|STEPS", does: "pass time", start: session.run},
		{name: "until", arguments: "TIME", does: "pass time until 17:00, 5pm, tomorrow 9am or 2023-02-14T17:00:00", start: session.until},
		{name: "look", does: "what you see and hear", start: now(session.look)},
		{name: "where", does: "where every resident is", start: now(session.where)},
		{name: "goto", arguments: "NAME|PLACE", does: "walk there; time passes", start: session.goTo},
		{name: "say", arguments: "NAME: TEXT", does: "speak to someone in earshot, and wait for the answer", start: session.say},
		{name: "leave", does: "end the conversation", start: now(session.leave)},
		{name: "use", arguments: "OBJECT", does: "sit at, work or mend something within reach", start: now(session.use)},
		{name: "order", arguments: "ITEM", does: "order at a counter within reach", start: now(session.order)},
		{name: "post", arguments: "TEXT", does: "pin a notice to a board within reach", start: now(session.post)},
		{name: "possess", arguments: "NAME", does: "become a resident", start: now(session.possess)},
		{name: "release", does: "be the visitor again", start: now(session.release)},
		{name: "whisper", arguments: "NAME: TEXT", does: "be their inner voice", start: now(session.whisper)},
		{name: "interview", arguments: "NAME: TEXT", does: "ask from outside the world; leaves no trace", start: session.interview, pries: true},
		{name: "set", arguments: "ADDRESS is STATE", does: "change an object's state", start: now(session.set)},
		{name: "object", arguments: "ADDRESS", does: "an object's state", start: now(session.object)},
		{name: "plan", arguments: "NAME", does: "today's plan", start: now(session.plan), pries: true},
		{name: "memories", arguments: "NAME[: QUERY]", does: "all of them, or the best matches", start: now(session.memories), pries: true},
		{name: "promises", arguments: "NAME", does: "their promises", start: now(session.promises), pries: true},
		{name: "relationships", arguments: "NAME", does: "whom they know, and how they stand", start: now(session.relationships), pries: true},
		{name: "places", arguments: "NAME", does: "the places they know", start: now(session.places), pries: true},
		{name: "why", arguments: "NAME[: TIME|WORDS]", does: "the reasons for what they are doing, did then, or said", start: now(session.why)},
		{name: "trace", arguments: "WORDS", does: "who has heard of it, and from whom", start: now(session.trace)},
		{name: "goals", does: "your goals, and how far you are with each", start: now(session.goals)},
		{name: "hint", arguments: "[skip|off]", does: "what to try next", start: now(session.hint)},
		{name: "me", does: "the plan, promises, secrets and relationships of whoever you are", start: now(session.me)},
		{name: "about", arguments: "NAME", does: "what you have learned of them", start: now(session.about)},
		{name: "rumours", does: "the news that is going round", start: now(session.rumours)},
		{name: "ties", arguments: "[DAY|TIME]", does: "how relationships had changed by then", start: now(session.ties)},
		{name: "paper", arguments: "[DAY]", does: "the morning paper; day 1 is the first of the game", start: now(session.paper)},
		{name: "story", arguments: "[DAY] [FILE]", does: "a day as Markdown, shown or written to a new file", start: now(session.story)},
		{name: "limit", arguments: "[on|off]", does: "show only what you have learned for yourself", start: now(session.limit)},
		{name: "cast", arguments: "FILE", does: "add a resident from a persona file, or change one and keep their memories", start: now(session.cast)},
		{name: "stats", does: "model use", start: now(session.stats), urgent: true},
		{name: "hash", does: "a digest of the whole game state", start: now(session.hash)},
		{name: "save", arguments: "[SLOT]", does: "save the game", start: session.save, urgent: true},
		{name: "load", arguments: "SLOT", does: "load a saved game", start: session.load, urgent: true},
		{name: "help", does: "this list", start: now(session.help), urgent: true},
		{name: "quit", does: "stop playing", start: now(session.quit), urgent: true},
	}
}

func lookUp(word string) (command, error) {
	word = strings.TrimPrefix(strings.ToLower(word), "/")
	var names []string
	for _, c := range commands() {
		if c.name == word {
			return c, nil
		}
		names = append(names, c.name)
	}
	if closest, ok := userfile.Closest(word, names); ok {
		return command{}, fmt.Errorf("%q is not a command; did you mean %s?", word, closest)
	}
	return command{}, fmt.Errorf("%q is not a command; help lists them", word)
}

func (session) help(string) (Result, error) {
	var lines []string
	for _, c := range commands() {
		lines = append(lines, fmt.Sprintf("%-26s %s", c.name+" "+c.arguments, c.does))
	}
	return prose(append(lines, "Names ignore letter case and may be shortened.")...), nil
}

func (session) quit(string) (Result, error) { return Result{Quit: true}, nil }
