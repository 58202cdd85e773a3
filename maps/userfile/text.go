package userfile

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Text turns text as an editor or spreadsheet saved it into UTF-8 with "\n"
// line ends. It reads UTF-8 and UTF-16, with or without a byte order mark, and
// takes other bytes for Windows-1252. The result may share memory with data.
func Text(data []byte) ([]byte, error) {
	if from := encodingOf(data); from != nil {
		var err error
		if data, err = from.NewDecoder().Bytes(data); err != nil {
			return nil, fmt.Errorf("the text cannot be decoded, so save it as UTF-8: %w", err)
		}
	}
	data = bytes.TrimLeft(data, "\ufeff")
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("this is not a text file; save it as plain text in UTF-8")
	}
	if !utf8.Valid(data) {
		data = mendWindows1252(data)
	}
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	return data, nil
}

// encodingOf recognises UTF-16 by its mark, or by the zero byte that stands
// beside every ASCII character. It is nil for anything else.
func encodingOf(data []byte) encoding.Encoding {
	var zeros [2]int
	head := data[:min(len(data), 512)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zeros[1] > len(head)/8 && zeros[1] > 4*zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > len(head)/8 && zeros[0] > 4*zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// mendWindows1252 converts byte by byte, so that a UTF-8 file into which
// someone pasted Windows text keeps both.
func mendWindows1252(data []byte) []byte {
	mended := make([]byte, 0, len(data)+len(data)/8)
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		mended = utf8.AppendRune(mended, r)
		data = data[size:]
	}
	return mended
}
