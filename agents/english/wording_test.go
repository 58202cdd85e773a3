package english_test

import (
	"testing"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/social"
	"ville/maps/town"
)

func monday(hour, minute int) clock.Time { return clock.Date(2023, 2, 13, hour, minute) }

func TestRetellingTakesTheSpeakersSide(t *testing.T) {
	v := english.Viewpoint{Speaker: "Ann Lee", Listener: "the visitor", Now: monday(10, 0), Short: true}
	for third, want := range map[string]string{
		"Ann Lee is hosting a supper at Mill Inn on 14 February 2023 from 17:00 to 19:00": "I am hosting a supper at Mill Inn tomorrow from 5pm to 7pm",
		"Ann Lee owns a shop and often worries about her rent":                            "I own a shop and often worry about my rent",
		"The visitor was rude to Ann Lee's son":                                           "you were rude to my son",
		"Bo Tran thinks Ann Lee does not like the visitor":                                "Bo thinks I do not like you",
		"Bo Tran gave Ann Lee books":                                                      "Bo gave me books",
		"Bo Tran loves Bo Tran's wife":                                                    "Bo loves their wife",
		"Ann Lee and Bo Tran are friends":                                                 "Bo Tran and I are friends",
		"Ann Lee's son has a cold and is in bed":                                          "my son has a cold and is in bed",
		"Ann Lee isn't sure that Bo Tran likes his job":                                   "I am not sure that Bo Tran likes his job",
		"the visitor watches birds and hurt themselves on the night of 12 February 2023":  "you watch birds and hurt yourself last night",
		`the visitor said "Ann Lee is here"`:                                              `you said "Ann Lee is here"`,
	} {
		if got := english.Retell(third, v); got != want {
			t.Errorf("Retell(%q) = %q, want %q", third, got, want)
		}
	}
}

func TestTimesAreSaidFromNow(t *testing.T) {
	for at, want := range map[clock.Time]string{
		monday(8, 30): "this morning at 8:30", monday(21, 0): "tonight at 9", monday(24+17, 0): "tomorrow at 5pm",
		monday(72+12, 0): "on Thursday at noon", monday(24, 0): "tonight at midnight", monday(240+9, 0): "on 23 February at 9am",
	} {
		if got := english.When(at, monday(10, 0)); got != want {
			t.Errorf("When(%s) = %q, want %q", at, got, want)
		}
	}
}

func TestPlacesAreNamedFromTheSpeakersSide(t *testing.T) {
	v := english.Viewpoint{Speaker: "Ann Lee", Listener: "Bo Tran"}
	for a, want := range map[town.Address]string{
		"": "in the street", "Mill Cafe: cafe": "at Mill Cafe", "Elm College: library": "at the library at Elm College",
		"Ann Lee's apartment: kitchen": "in the kitchen in my apartment", "Lee family's house": "at our house",
		"Roy family's house": "at the Roy family's house", "dorm: Bo Tran's room": "in your room",
	} {
		if got := english.At(a, v); got != want {
			t.Errorf("At(%q) = %q, want %q", a, got, want)
		}
	}
}

func TestAnInvitationIsShownWithItsSlots(t *testing.T) {
	act := social.Act{Kind: social.Invite, Proposal: &social.Proposal{Task: social.Meet, Place: "Mill Cafe", Start: monday(24+17, 0)}}
	if got, want := english.Describe(act, monday(10, 0)), "Invitation: Mill Cafe, tomorrow 17:00"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestVerbPhrasesTakeTheirIngForm(t *testing.T) {
	for phrase, want := range map[string]string{
		"Make tea": "making tea", "tidies up": "tidying up", "swept the floor": "sweeping the floor", "jogging": "jogging", "lunch": "",
	} {
		if got := english.Doing(phrase); got != want {
			t.Errorf("Doing(%q) = %q, want %q", phrase, got, want)
		}
	}
}
