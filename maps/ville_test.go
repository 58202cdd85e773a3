package maps

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"ville/maps/town"
)

// papersPlaces is the paper's 19 sectors, each with its arenas: 63 in all.
const papersPlaces = `Adam Smith's house: bathroom, main room
Arthur Burton's apartment: bathroom, main room
artist's co-living space: Abigail Chen's bathroom, Abigail Chen's room, Francisco Lopez's bathroom, Francisco Lopez's room
artist's co-living space: Hailey Johnson's bathroom, Hailey Johnson's room, Latoya Williams's bathroom, Latoya Williams's room
artist's co-living space: Rajiv Patel's bathroom, Rajiv Patel's room, common room, kitchen
Carlos Gomez's apartment: bathroom, main room
Dorm for Oak Hill College: Ayesha Khan's room, Klaus Mueller's room, Maria Lopez's room, Wolfgang Schulz's room
Dorm for Oak Hill College: common room, garden, kitchen, man's bathroom, woman's bathroom
Giorgio Rossi's apartment: bathroom, main room
Harvey Oak Supply Store: supply store
Hobbs Cafe: cafe
Isabella Rodriguez's apartment: bathroom, main room
Johnson Park: park
Lin family's house: Eddy Lin's bedroom, Mei and John Lin's bedroom, bathroom, common room, garden, kitchen
Moore family's house: bathroom, main room
Moreno family's house: Tom and Jane Moreno's bedroom, bathroom, common room, empty bedroom, garden, kitchen
Oak Hill College: classroom, hallway, library
Ryan Park's apartment: bathroom, main room
Tamara Taylor and Carmen Ortiz's house: Carmen Ortiz's room, Tamara Taylor's room, bathroom, common room, garden, kitchen
The Rose and Crown Pub: pub
The Willows Market and Pharmacy: store
Yuriko Yamamoto's house: bathroom, main room`

func TestTheVilleHasThePapersPlaces(t *testing.T) {
	ville := mustLoad(t, Load, Files(), Ville).Town
	want := []town.Address{"Isabella Rodriguez's apartment: kitchen: stove"}
	for line := range strings.SplitSeq(papersPlaces, "\n") {
		sector, arenas, _ := strings.Cut(line, ": ")
		for arena := range strings.SplitSeq(arenas, ", ") {
			want = append(want, town.Address(sector+": "+arena))
		}
	}
	for _, address := range want {
		if ville.Place(address) == nil {
			t.Errorf("there is no %s", address)
		}
	}
	arenas := 0
	for _, sector := range ville.Sectors() {
		arenas += len(sector.Children)
	}
	if len(ville.Sectors()) != 19 || arenas != 64 || len(want) != 64 {
		t.Errorf("%d sectors and %d arenas, want 19 and the paper's 63 with one kitchen", len(ville.Sectors()), arenas)
	}
}

func TestEveryObjectInTheVilleCanBeWalkedToAndFound(t *testing.T) {
	ville := mustLoad(t, Load, Files(), Ville).Town
	finder := town.NewPathfinder(ville)
	for _, p := range ville.Places() {
		if found, err := ville.Find(strings.ToUpper(string(p.Address))); found != p {
			t.Errorf("%s in capitals: %v, %v", p.Address, found, err)
		}
		spots := p.Spots
		if p.Level != town.Object {
			spots = spots[:1]
		}
		for _, spot := range spots {
			if _, ok := finder.Path(ville.Spawn(), spot.At); !ok {
				t.Errorf("there is no way to %s at %v", p.Address, spot.At)
			}
		}
	}
}

func TestTheVilleIsTheSameInEveryForm(t *testing.T) {
	if testing.Short() {
		t.Skip("slow, and a small map has the same test")
	}
	checkEveryForm(t, Files(), Ville)
}

func TestTheVilleLooksAsTiledDrawsIt(t *testing.T) { checkLooks(t, copyOf(t, Files()), Ville, 0) }

func BenchmarkLoadVille(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		mustLoad(b, Load, Files(), Ville)
	}
}

// BenchmarkPath walks between places of the Ville picked at random.
func BenchmarkPath(b *testing.B) {
	ville := mustLoad(b, Load, Files(), Ville).Town
	finder, places, random := town.NewPathfinder(ville), ville.Places(), rand.New(rand.NewPCG(1, 2))
	times := make([]time.Duration, 0, 1<<16)
	b.ReportAllocs()
	for b.Loop() {
		from, to := places[random.IntN(len(places))], places[random.IntN(len(places))]
		start := time.Now()
		finder.Path(from.Spots[0].At, to.Spots[0].At)
		if len(times) < cap(times) {
			times = append(times, time.Since(start))
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2]), "median-ns")
	b.ReportMetric(float64(times[len(times)*99/100]), "p99-ns")
}
