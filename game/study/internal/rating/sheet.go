package rating

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ville/maps/userfile"
)

const (
	idColumn   = "id"
	rankColumn = "rank"
)

// rowID is what joins a row to its answer, however the sheet has been sorted.
var rowID = regexp.MustCompile(`^(q[0-9a-f]{10})-([a-z])$`)

// Sheet is the rows that a judge fills in. Nothing in them shows a condition.
func Sheet(items []Item) [][]string {
	rows := [][]string{{idColumn, "resident", "about", "question", "answer", rankColumn}}
	for _, item := range items[:min(len(items), SheetItems)] {
		for i, a := range item.Answers {
			rows = append(rows, []string{fmt.Sprintf("%s-%c", item.ID, 'a'+i), string(a.Resident), item.Person.About, a.Question, a.Text, ""})
		}
	}
	return rows
}

// cell is the rank that one row gives.
type cell struct {
	line     int
	id, rank string
}

// ReadSheet reads a sheet as a spreadsheet saved it. A question that was left
// blank is skipped, and one that was half done is an error.
func ReadSheet(file string, data []byte, items []Item) ([]Ranking, error) {
	cells, err := readCells(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	s := sheetReader{file: file, ranks: map[string][]int{}, lines: map[string]int{}}
	for _, item := range items {
		s.ranks[item.ID] = make([]int, len(item.Answers))
	}
	for _, c := range cells {
		s.take(c)
	}
	var rankings []Ranking
	sound := len(s.problems) == 0 // or a bad rank would be reported again as a missing one
	for _, item := range items {
		if line, begun := s.lines[item.ID]; begun && sound && slices.Contains(s.ranks[item.ID], 0) {
			s.fault(line, "only some answers of "+item.ID+" are ranked", "rank them all, or none")
		} else if begun {
			rankings = append(rankings, Ranking{item.ID, s.ranks[item.ID]})
		}
	}
	if len(s.problems) > 0 {
		return nil, s.problems[:min(len(s.problems), 10)].Err()
	} else if len(rankings) == 0 {
		return nil, fmt.Errorf("%s: nothing is ranked; in the rank column, number each question's answers from 1, the most believable", file)
	}
	return rankings, nil
}

type sheetReader struct {
	file     string
	ranks    map[string][]int // by item; 0 is not ranked
	lines    map[string]int   // where each item's ranks begin
	problems userfile.Problems
}

func (s *sheetReader) fault(line int, message, fix string) {
	s.problems = append(s.problems, userfile.Problem{File: s.file, Line: line, Message: message, Fix: fix})
}

func (s *sheetReader) take(c cell) {
	id := rowID.FindStringSubmatch(c.id)
	if id == nil || int(id[2][0]-'a') >= len(s.ranks[id[1]]) {
		s.fault(c.line, fmt.Sprintf("%.40q is not an answer in this study", c.id), "use this study's ranking.csv, and leave its id column as it is")
		return
	}
	ranks, i := s.ranks[id[1]], id[2][0]-'a'
	switch rank, err := strconv.ParseFloat(strings.Replace(c.rank, ",", ".", 1), 64); {
	case err != nil || rank != math.Trunc(rank) || rank < 1 || rank > float64(len(ranks)):
		s.fault(c.line, fmt.Sprintf("%.40q is not a rank", c.rank), fmt.Sprintf("give a whole number from 1 to %d", len(ranks)))
	case ranks[i] != 0 && ranks[i] != int(rank):
		s.fault(c.line, c.id+" has two different ranks", "give each judge a file of their own")
	default:
		if ranks[i] = int(rank); s.lines[id[1]] == 0 {
			s.lines[id[1]] = c.line
		}
	}
}

// readCells finds the separator by which some row is the header.
func readCells(data []byte) ([]cell, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, errors.New("it is a workbook; save it as CSV")
	}
	text, err := userfile.Text(data)
	if err != nil {
		return nil, err
	}
	for _, separator := range ",;\t|" {
		r := csv.NewReader(bytes.NewReader(text))
		r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
		for row, err := r.Read(); err == nil; row, err = r.Read() {
			for i := range row {
				row[i] = folded(row, i)
			}
			if id, rank := slices.Index(row, idColumn), slices.Index(row, rankColumn); id >= 0 && rank >= 0 {
				if slices.Contains(row[rank+1:], rankColumn) {
					return nil, errors.New("two columns are called rank; give each judge a file of their own")
				}
				return readRows(r, id, rank)
			}
		}
	}
	return nil, errors.New("no row has the headings id and rank; keep the first row of ranking.csv")
}

func readRows(r *csv.Reader, id, rank int) ([]cell, error) {
	var cells []cell
	for {
		row, err := r.Read()
		if errors.Is(err, io.EOF) {
			return cells, nil
		} else if err != nil {
			return nil, err
		}
		line, _ := r.FieldPos(0)
		if c := (cell{line, folded(row, id), folded(row, rank)}); c.rank != "" && c.id != idColumn {
			cells = append(cells, c)
		}
	}
}

// folded is a cell without its case, its spaces or a spreadsheet's mark for text.
func folded(row []string, i int) string {
	if i >= len(row) {
		return ""
	}
	return strings.TrimPrefix(userfile.Fold(row[i]), "'")
}
