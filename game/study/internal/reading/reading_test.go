package reading

import (
	"slices"
	"testing"

	"ville/agents/social"
)

func TestProseIsReadAsYesOrNo(t *testing.T) {
	for want, answers := range map[Reply][]string{
		Yes: {
			"Yes. Sam is my neighbour.", "Oh, of course! Who doesn't?", "I do.", "“Yeah, we met on Monday.”",
			"Sam? I’ve known him for years.", "Sam Moore is a retired navy officer.", "He's my neighbour.",
			"I know him, but I have no idea where he lives.", "I don't know him very well, but we say hello.",
			"How could I forget him?", "We have met once or twice. I'm not sure what he does.", "Tom told me about him.",
		},
		No: {
			"No.", "No. I don't know Sam Moore personally. I heard that Sam Moore is running for mayor.", "Hmm, not really.",
			"Sam Moore? I don't think I've ever met him.", "I'm sorry, I'm not familiar with Sam Moore.", "Never heard of him.",
			"That name doesn't ring a bell.", "I can't say I do.", "The name means nothing to me.", "Of course not.", "I don't.",
			"I have no idea who Sam Moore is. Is he new?", "Who's that?", "I haven’t had the pleasure.", "I know nothing of Sam.",
			"I'm not sure who that is, but I know Tom.", "That's news to me!", "I do not know.",
		},
		Unclear: {"", "Lovely weather today.", "Sam Moore?", "Why do you ask about Sam?", "はい"},
	} {
		for _, answer := range answers {
			if got := Read(answer, "Sam Moore"); got != want {
				t.Errorf("%q is read as %s, want %s", answer, got, want)
			}
		}
	}
}

func TestANameCountsOnlyWholeAndUnambiguous(t *testing.T) {
	cast := []social.Name{"Sam Moore", "Tom Moreno", "Tom Lin", "Mei Lin"}
	got := Named("Tomorrow Tom and Mei's son meet Samantha and Tom Lin.", cast)
	if want := cast[2:]; !slices.Equal(got, want) {
		t.Errorf("named %v, want %v", got, want)
	}
}
