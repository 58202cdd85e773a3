package scenario

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"ville/maps/userfile"
)

// HistoryRow is one row of a history file.
type HistoryRow struct {
	Line     int
	Name     string
	Whispers []string
}

// ReadHistory checks a Name,Whisper file by itself, without a cast to compare
// its names with. The error is a [userfile.Problems].
func ReadHistory(file string) ([]HistoryRow, error) {
	data, err := readHistoryFile(file)
	if err != nil {
		return nil, err
	}
	rows, problems := parseHistory(file, data)
	return rows, problems.Err()
}

// readHistoryFile follows links: the user named this file themselves.
func readHistoryFile(file string) ([]byte, error) {
	data, err := userfile.ReadNamed(file, maxHistory)
	if err != nil {
		return nil, userfile.Problems{{File: file, Message: err.Error()}}
	}
	return data, nil
}

// whisper hands a history's entries to the cast. Rows for residents whom the
// cast list leaves out are passed over.
func (r *reader) whisper(cast []Member, c *casting, data []byte) {
	rows, problems := parseHistory(r.historyName, data)
	r.problems = append(r.problems, problems...)
	for _, row := range rows {
		if who := c.find(row.Name); who != nil {
			m := &cast[slices.Index(c.roles, who)]
			m.History = append(m.History, row.Whispers...)
		} else if !c.isAbsent(row.Name) && !c.unread {
			message, fix := c.nobody(row.Name)
			r.problems = append(r.problems, userfile.Problem{File: r.historyName, Line: row.Line, Message: message, Fix: fix})
			if len(r.problems) > maxProblems {
				return
			}
		}
	}
}

// maxProblems stops the checking of a file that is plainly something else.
const maxProblems = 200

// columns is what a history's header says of its rows.
type columns struct {
	comma         rune
	line          int // of the header, from 1
	name, whisper int // columns
	width         int // up to the last heading
}

func parseHistory(file string, data []byte) (rows []HistoryRow, problems userfile.Problems) {
	fail := func(line int, message, fix string) {
		problems = append(problems, userfile.Problem{File: file, Line: line, Message: message, Fix: fix})
	}
	text, err := userfile.Text(data)
	if err != nil {
		fail(0, err.Error(), "a spreadsheet can export CSV")
		return nil, problems
	}
	l, body, ok := findHeader(text)
	if !ok {
		fail(1, "there is no header with the columns Name and Whisper", "begin the file with the line Name,Whisper")
		return nil, problems
	}
	// The lenient reader takes quotes inside a cell, but would let an unclosed one
	// swallow the rows below, so a strict pass looks for those first.
	for strict := l.reader(body, false); len(problems) < maxProblems; {
		_, err := strict.Read()
		if bad, ok := errors.AsType[*csv.ParseError](err); !ok && err != nil {
			break
		} else if errors.Is(err, csv.ErrQuote) {
			fail(l.line+bad.StartLine, "a quoted cell does not end where it should", `close it with ", and write any " inside it twice`)
		}
	}
	for records := l.reader(body, true); len(problems) < maxProblems; {
		cells, err := records.Read()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				fail(0, err.Error(), "")
			}
			break
		}
		line, _ := records.FieldPos(0)
		switch row, message, fix := l.row(cells); {
		case message != "":
			fail(l.line+line, message, fix)
		case row.Name != "":
			row.Line = l.line + line
			rows = append(rows, row)
		}
	}
	return rows, problems
}

func (l columns) reader(text []byte, lenient bool) *csv.Reader {
	r := csv.NewReader(bytes.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = l.comma, -1, lenient, l.comma != '\t'
	return r
}

// findHeader passes over any title, and returns what follows the header.
func findHeader(text []byte) (columns, []byte, bool) {
	const furthest = 100 // lines
	for line := 1; line <= furthest && len(text) > 0; line++ {
		var first []byte
		first, text, _ = bytes.Cut(text, []byte("\n"))
		for _, comma := range ",;\t|" {
			l := columns{comma: comma, line: line, name: -1, whisper: -1}
			for i, cell := range strings.Split(string(first), string(comma)) {
				heading := headingOf(cell)
				if heading == "name" && l.name < 0 {
					l.name = i
				}
				if heading == "whisper" && l.whisper < 0 {
					l.whisper = i
				}
				if heading != "" {
					l.width = i + 1
				}
			}
			if l.name >= 0 && l.whisper >= 0 {
				return l, text, true
			}
		}
	}
	return columns{}, nil, false
}

func headingOf(cell string) string {
	return strings.TrimSuffix(strings.Trim(userfile.Fold(cell), `"'*: `), "s")
}

// row reads one record, or says what is wrong with it. An empty row, a repeated
// header and a code fence have no name.
func (l columns) row(cells []string) (row HistoryRow, message, fix string) {
	for len(cells) > l.width && userfile.Tidy(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	cells = append(cells, make([]string, max(0, l.width-len(cells)))...)
	// Cells beyond the header come from a separator in an unquoted whisper.
	surplus := len(cells) - l.width
	if surplus > 0 && l.whisper < l.width-1 && l.width > 2 {
		return row, "the row has more cells than the header", "put the whisper in double quotes"
	}
	joint := string(l.comma)
	if l.comma == ',' {
		joint = ", "
	}
	cells = slices.Replace(cells, l.whisper, l.whisper+surplus+1, strings.Join(cells[l.whisper:l.whisper+surplus+1], joint))
	name, text := unquote(cells[l.name]), unquote(cells[l.whisper])
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '；' }) {
		if entry = strings.TrimSpace(entry); utf8.RuneCountInString(entry) > maxSentence {
			return row, fmt.Sprintf("an entry is longer than %d characters", maxSentence), "split it with semicolons"
		} else if entry != "" {
			row.Whispers = append(row.Whispers, entry)
		}
	}
	switch {
	case name == "" && text != "":
		return row, "the row has a whisper but no name", "say whose it is"
	case text == "" && (strings.ContainsAny(name, ",;") || strings.Count(name, " ") > 4):
		return row, "the row has a name but no whisper", fmt.Sprintf("separate them with %q, as in the header", l.comma)
	case headingOf(name) != "name" && !strings.HasPrefix(cells[l.name], "```"):
		row.Name = name
	}
	return row, "", ""
}

// unquote tidies a cell, and takes off curly quotes that stood for CSV's own.
func unquote(cell string) string {
	if cell = strings.TrimSpace(cell); strings.HasPrefix(cell, "“") && strings.HasSuffix(cell, "”") && strings.Count(cell, "“") == 1 {
		cell = strings.Trim(cell, "“”")
	}
	return userfile.Tidy(cell)
}
