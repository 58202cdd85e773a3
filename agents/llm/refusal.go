package llm

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// refusal is a server's own account of a failure, before diagnosis.
type refusal struct {
	status     int
	message    string
	code       string // the error's code, type and parameter, run together
	foreign    bool   // the body is not JSON, so this may be no model server
	retryAfter time.Duration
}

func (r *refusal) Error() string { return r.message }

// complaint is an error body, in any of the shapes that servers give it.
type complaint struct {
	Error    json.RawMessage
	Message  string
	Detail   any
	Code     any
	Type     any
	Param    any
	Metadata struct{ Raw any } // OpenRouter's copy of what its provider said
}

// readRefusal is nil if the response is a success, whatever its status claims.
func readRefusal(status int, header http.Header, body []byte) *refusal {
	r := &refusal{status: status, retryAfter: retryAfter(header.Get("Retry-After"))}
	body = bytes.TrimSpace(body)
	var list []json.RawMessage
	if json.Unmarshal(body, &list) == nil && len(list) > 0 {
		body = list[0] // Gemini's
	}
	if !json.Valid(body) {
		if r.foreign = !bytes.HasPrefix(body, []byte("{")); !bytes.HasPrefix(body, []byte("<")) && status != http.StatusOK {
			r.message = string(body)
		}
		return r
	}
	var said complaint
	_ = json.Unmarshal(body, &said) // a field of another type is merely left out
	inner := said.Error
	if status == http.StatusOK && (inner == nil || string(inner) == "null") {
		return nil
	}
	if json.Unmarshal(inner, &said.Message) != nil {
		_ = json.Unmarshal(inner, &said)
	}
	r.message = said.Message
	for _, more := range []any{said.Metadata.Raw, said.Detail} {
		if more != nil {
			r.message += fmt.Sprint(" ", more)
		}
	}
	r.code = fmt.Sprint(said.Code, " ", said.Type, " ", said.Param)
	if code, ok := said.Code.(float64); ok && status == http.StatusOK && code >= 400 && code < 600 {
		r.status = int(code)
	}
	return r
}

// retryAfter reads the header in either of its forms, up to an hour.
func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, 3600) * float64(time.Second))
	}
	if at, err := http.ParseTime(header); err == nil {
		return min(max(time.Until(at), 0), time.Hour)
	}
	return 0
}
