package town_test

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ville/maps/town"
	"ville/maps/userfile"
)

func village() town.Spec {
	return drawn(`
		#########..#####....
		#....#..#..#...#....
		#.......#..#...#..o.
		#....#..#..#...#....
		##.######..##.##....
		....................
		....................`,
		with(site(town.Sector, "Ann Lee’s  house", 0, 0, 9, 5), home),
		site(town.Arena, "main room", 1, 1, 4, 3),
		with(site(town.Arena, "bathroom", 6, 1, 2, 3), func(s *town.Site) { s.Kind = town.Bathroom }),
		with(site(town.Object, "bed", 1, 1, 1, 2), func(s *town.Site) { s.Use, s.Pose = town.On, town.Lie }),
		site(town.Object, "stove", 4, 1, 1, 1),
		site(town.Object, "mirror", 6, 0, 1, 1),
		with(site(town.Sector, "The Crusty Loaf", 11, 0, 5, 5), func(s *town.Site) {
			s.Aliases, s.Hours = []string{"bakery", "面包店"}, &town.Hours{Open: 360, Close: 840}
		}),
		site(town.Arena, "bakery", 12, 1, 3, 3),
		site(town.Object, "stove", 12, 1, 1, 1),
		with(site(town.Object, "stool", 14, 1, 1, 1), seat),
		with(site(town.Object, "Stool", 14, 3, 1, 1), seat),
		with(site(town.Sector, "Elm Green", 17, 0, 3, 5), func(s *town.Site) { s.Outdoor = true }),
		site(town.Arena, "lawn", 17, 0, 3, 5),
		with(site(town.Object, "flower bed", 17, 0, 2, 1), func(s *town.Site) { s.Use = town.Flat }))
}

func TestObjectsAreUsedFromTheRightTiles(t *testing.T) {
	built := build(t, village())
	for address, want := range map[town.Address][]town.Spot{
		"Ann Lee's house: main room: bed":   {{At: image.Pt(1, 1), Pose: town.Lie}},
		"Ann Lee's house: main room: stove": {{At: image.Pt(4, 2), Face: town.Up}, {At: image.Pt(3, 1), Face: town.Right}},
		"Ann Lee's house: bathroom: mirror": {{At: image.Pt(6, 1), Face: town.Up}},
		"The Crusty Loaf: bakery: stool":    {{At: image.Pt(14, 1), Pose: town.Sit}, {At: image.Pt(14, 3), Pose: town.Sit}},
		"Elm Green: lawn: flower bed":       {{At: image.Pt(17, 0)}, {At: image.Pt(18, 0)}},
	} {
		if got := built.Place(address); got == nil || !slices.Equal(got.Spots, want) {
			t.Errorf("%s: got %+v, want the spots %v", address, got, want)
		}
	}
	if got := built.Place("The Crusty Loaf: bakery").Spots[0].At; got != image.Pt(13, 2) {
		t.Errorf("the first spot of a room is %v, not its middle", got)
	}
}

func TestPlacesInheritAndHaveDefaults(t *testing.T) {
	built := build(t, village())
	stove := built.Place("The Crusty Loaf: bakery: stove")
	if stove.Hours.Includes(300) || !stove.Hours.Includes(400) || stove.State != town.Idle {
		t.Errorf("stove: %+v", stove)
	}
	if built.Place("Ann Lee's house: bathroom").Capacity != 1 || !built.Place("Elm Green: lawn").Outdoor {
		t.Error("a bathroom should hold one, and a lawn be outdoors")
	}
}

func TestEveryMisplacedSiteIsReportedOnce(t *testing.T) {
	spec := village()
	spec.Cells[2*20+5] = town.Wall
	spec.Sites = append(spec.Sites,
		site(town.Arena, "shed", 9, 5, 2, 2), site(town.Object, "bench", 5, 6, 1, 1),
		site(town.Sector, "a: b", 9, 0, 1, 1), site(town.Sector, " ", 9, 0, 1, 1), site(town.Sector, "moon", 90, 0, 1, 1),
		site(town.Object, "chest", 2, 1, 1, 1))
	_, err := town.New(spec)
	problems, _ := errors.AsType[userfile.Problems](err)
	wants := []string{
		`tile 9,5: arena "shed" is outside every sector`, `object "bench" is outside every arena`, "has a colon", "has no name",
		"off the map", `arena "Ann Lee's house: bathroom" cannot be reached`, `main room: bed" cannot be reached`,
	}
	if len(problems) != len(wants) {
		t.Fatalf("got %d problems, want %d:\n%v", len(problems), len(wants), err)
	}
	for _, want := range wants {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("no %q in:\n%v", want, err)
		}
	}
}

func TestSightStopsAtWallsAndRooms(t *testing.T) {
	built := build(t, village())
	for name, c := range map[string]struct {
		a, b town.Point
		want bool
	}{
		"across a room":            {image.Pt(1, 3), image.Pt(4, 2), true},
		"into the next room":       {image.Pt(4, 2), image.Pt(6, 2), false},
		"in from the street":       {image.Pt(2, 5), image.Pt(2, 3), false},
		"in from the doorway":      {image.Pt(2, 4), image.Pt(2, 2), true},
		"from the street to green": {image.Pt(16, 6), image.Pt(19, 3), true},
		"over something solid":     {image.Pt(18, 1), image.Pt(18, 3), true},
		"through a building":       {image.Pt(10, 1), image.Pt(16, 1), false},
		"off the map":              {image.Pt(0, 6), image.Pt(-1, 6), false},
	} {
		if got := built.Sees(c.a, c.b); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
	if build(t, drawn(".#. #.. ...")).Sees(image.Pt(0, 0), image.Pt(2, 2)) {
		t.Error("sight slipped between two walls that touch")
	}
}

func TestSightIsSymmetric(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		built := anyTown(t, false)
		for range 50 {
			a, b := anyTile(built.Size()).Draw(t, "a"), anyTile(built.Size()).Draw(t, "b")
			if built.Sees(a, b) != built.Sees(b, a) || !built.Sees(a, a) {
				t.Fatalf("%v and %v", a, b)
			}
		}
	})
}

func TestFindTakesPlacesAsPeopleTypeThem(t *testing.T) {
	built := build(t, village())
	for text, want := range map[string]town.Address{
		" ann lee’s HOUSE :main  room":     "Ann Lee's house: main room",
		"the Ville:Elm Green:lawn":         "Elm Green: lawn",
		"crusty loaf":                      "The Crusty Loaf",
		"the bakery":                       "The Crusty Loaf",
		"面包店：stove":                        "The Crusty Loaf: bakery: stove",
		"Ann: stove":                       "Ann Lee's house: main room: stove",
		"Ann's stove":                      "Ann Lee's house: main room: stove",
		"the stove in the bakery":          "The Crusty Loaf: bakery: stove",
		"Ann's bathroom":                   "Ann Lee's house: bathroom",
		"bath":                             "Ann Lee's house: bathroom",
		"bed":                              "Ann Lee's house: main room: bed",
		"The Crusty Loaf: bakery: stool. ": "The Crusty Loaf: bakery: stool",
	} {
		if got, err := built.Find(text); err != nil || got.Address != want {
			t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"stove":            `could be "Ann Lee's house: main room: stove" or "The Crusty Loaf: bakery: stove"`,
		"Elm Grean":        `did you mean "Elm Green"?`,
		"Crusty Lofa: bed": `did you mean "The Crusty Loaf"?`,
		"bakery: stoev":    `did you mean "stove"?`,
		"bakery: bed":      "no place called",
		" : ":              "no place called",
		"the":              "no place called",
	} {
		if got, err := built.Find(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
		}
	}
}
