package save

import (
	"fmt"
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// slotPrefix keeps a slot's folder clear of "..", of Windows device names and of the store's own folders.
	slotPrefix = "slot-"
	maxName    = 64  // characters
	maxFolder  = 220 // bytes, which leaves room for a suffix within the 255 that file systems allow
)

// CheckName returns an error wrapping ErrName if name cannot name a slot.
func CheckName(name string) error {
	_, err := folderFor(name)
	return err
}

// folderFor maps a name to a folder name that is legal everywhere. Names that differ only in case or in Unicode
// composition share a folder, as some file systems would make them do anyway.
func folderFor(name string) (string, error) {
	var b strings.Builder
	b.WriteString(slotPrefix)
	for _, r := range norm.NFC.String(strings.ToLower(strings.ToUpper(norm.NFC.String(name)))) {
		if strings.ContainsRune(`<>:"|?*%.`, r) {
			fmt.Fprintf(&b, "%%%02x", r)
		} else {
			b.WriteRune(r)
		}
	}
	var reason string
	switch {
	case strings.Trim(name, ". ") == "":
		reason = "it is empty, or only dots and spaces"
	case strings.TrimSpace(name) != name:
		reason = "it begins or ends with a space"
	case strings.ContainsAny(name, `/\`):
		reason = "it contains a slash"
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unprintable):
		reason = "it contains a character that cannot be shown"
	case utf8.RuneCountInString(name) > maxName || b.Len() > maxFolder:
		reason = "it is too long"
	default:
		return b.String(), nil
	}
	return "", fmt.Errorf("%w: %s", ErrName, reason)
}

// nameFor gives the name that opens folder: the spelling that was saved, unless that is lost or the folder was renamed.
func nameFor(folder, saved string) string {
	if f, err := folderFor(saved); err == nil && f == folder {
		return saved
	}
	name := strings.TrimPrefix(folder, slotPrefix)
	if plain, err := url.PathUnescape(name); err == nil {
		name = plain
	}
	return printable(name)
}

func unprintable(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// printable makes text from a file safe to show in a terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unprintable(r) {
			return '?'
		}
		return r
	}, s)
}
