package kit

import (
	"errors"
	"strings"

	"github.com/atotto/clipboard"
)

// What can go wrong in a text field.
var (
	ErrClipboard = errors.New("the clipboard cannot be used")
	ErrTooLong   = errors.New("the text was cut to fit the field")
)

// clipboardState follows the latest use of the clipboard, which on Linux runs
// another program and so must stay off the frame.
type clipboardState struct {
	answer  chan clipping
	target  *Field
	trouble error
}

type clipping struct {
	text string
	err  error
}

func (k *Kit) paste(f *Field) {
	answer := make(chan clipping, 1)
	k.clipboard.answer, k.clipboard.target = answer, f
	go func() {
		text, err := clipboard.ReadAll()
		answer <- clipping{strings.Trim(text, "\r\n"), err}
	}()
}

func (k *Kit) copy(text string) {
	answer := make(chan clipping, 1)
	k.clipboard.answer = answer
	go func() { answer <- clipping{err: clipboard.WriteAll(text)} }()
}

// pasted is the text that has arrived for f, if any.
func (k *Kit) pasted(f *Field) string {
	select {
	case c := <-k.clipboard.answer:
		if c.err != nil {
			k.clipboard.trouble = ErrClipboard
		} else if k.clipboard.target == f {
			return c.text
		}
	default:
	}
	return ""
}

// Trouble returns, once, what last went wrong in a text field.
func (k *Kit) Trouble() error {
	err := k.clipboard.trouble
	k.clipboard.trouble = nil
	return err
}
