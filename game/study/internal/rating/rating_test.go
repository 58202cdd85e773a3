package rating

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"ville/game/study/internal/result"
)

// The expected values are those of the trueskill package for Python.
func TestTrueSkillGivesTheKnownRatings(t *testing.T) {
	for _, c := range []struct {
		ranks []int
		want  string
	}{
		{[]int{1, 2}, "29.396/7.171 20.604/7.171 "},
		{[]int{1, 1}, "25.000/6.458 25.000/6.458 "},
		{[]int{4, 2, 1, 3}, "16.793/6.348 27.401/5.787 33.207/6.348 22.599/5.787 "},
		{[]int{1, 2, 2, 4}, "31.564/6.405 24.993/5.559 25.007/5.559 18.436/6.405 "},
	} {
		skills := slices.Repeat([]gaussian{normal(startMean, startDeviation*startDeviation)}, len(c.ranks))
		match(skills, c.ranks)
		got := ""
		for _, s := range skills {
			got += fmt.Sprintf("%.3f/%.3f ", s.mean(), math.Sqrt(s.variance()))
		}
		if got != c.want {
			t.Errorf("ranks %v give %s, want %s", c.ranks, got, c.want)
		}
	}
}

// someItems has answers whose text is the rank that a fair judge would give.
func someItems(questions int) []Item {
	rec := &result.Record{}
	for q := range questions {
		for i, c := range result.Conditions() {
			rec.Answers = append(rec.Answers, result.Answer{
				Phase: result.Controlled, Resident: "Zoë", Condition: c, Question: fmt.Sprintf("Why, \"%d\";\nand how?", q), Text: fmt.Sprint(i + 1),
			})
		}
	}
	return Items([]*result.Record{rec})
}

func filledIn(items []Item) [][]string {
	rows := Sheet(items)
	for _, row := range rows[1:] {
		row[5] = row[4]
	}
	return rows
}

func saved(rows [][]string, separator rune) string {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	w.Comma = separator
	_ = w.WriteAll(rows)
	return out.String()
}

func TestTheSheetIsBlindAndReadsBackInOrderOfMerit(t *testing.T) {
	items := someItems(60)
	first := map[result.Condition]int{}
	for _, item := range items {
		first[item.Answers[0].Condition]++
	}
	for _, c := range result.Conditions() {
		if first[c] < 6 || strings.Contains(saved(Sheet(items), ','), string(c)) {
			t.Errorf("%q comes first %d times in 60, or is named on the sheet", c, first[c])
		}
	}
	rankings, err := ReadSheet("a.csv", []byte(saved(filledIn(items), ',')), items)
	ratings, played := Rate(items, rankings)
	if err != nil || played != 60 {
		t.Fatalf("%d played: %v", played, err)
	}
	for i, r := range ratings[1:] {
		if !(r.Mu+r.Sigma < ratings[i].Mu) {
			t.Errorf("%v is not clearly below %v", r, ratings[i])
		}
	}
}

func TestASheetReadsTheSameHoweverItWasSaved(t *testing.T) {
	items := someItems(3)
	rows := filledIn(items)
	plain := saved(rows, ',')
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(saved(rows, '\t'))
	turned := filledIn(items)
	slices.Reverse(turned[1:])
	for _, row := range turned {
		slices.Reverse(row)
	}
	want, _ := ReadSheet("a.csv", []byte(plain), items)
	for name, text := range map[string]string{
		"Excel":        "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"semicolons":   "sep=;\n" + strings.ReplaceAll(saved(rows, ';'), ";1\n", ";1,0\n"),
		"Unicode text": wide,
		"a title":      "My ranks,,\n\n" + strings.ToUpper(plain) + ",,,,,\n",
		"rearranged":   saved(turned, ','),
	} {
		if got, err := ReadSheet("a.csv", []byte(text), items); err != nil || len(got) != 3 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: read %v (%v), want %v", name, got, err, want)
		}
	}
}

func TestAFaultySheetIsRefusedWithItsCause(t *testing.T) {
	items := someItems(2)
	with := func(column int, value string) string {
		rows := filledIn(items)
		rows[1][column] = value
		return saved(rows, ',')
	}
	for text, want := range map[string]string{
		with(5, "5"):             `a.csv:2: "5" is not a rank`,
		with(5, "1.5"):           "is not a rank",
		with(5, "NaN"):           "is not a rank",
		with(5, ""):              "only some answers",
		with(0, "q0123456789-a"): "not an answer in this study",
		saved(Sheet(items), ','): "nothing is ranked",
		"name,score\n":           "headings id and rank",
		"PK\x03\x04":             "save it as CSV",
		with(5, "1") + items[0].ID + "-a,,,,,2\n": "two different ranks",
	} {
		if _, err := ReadSheet("a.csv", []byte(text), items); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
