package llm

import (
	"encoding/json"
	"io"
	"sync"
	"time"

	openai "github.com/sashabaranov/go-openai"

	"ville/agents/mind"
	"ville/agents/social"
)

const logVersion = 1

// logEntry is a request with its reply, or else the verdict on a reply that
// turned out invalid.
type logEntry struct {
	Version      int                            `json:"version"`
	Time         time.Time                      `json:"time"`
	Resident     social.Name                    `json:"resident,omitempty"`
	Question     mind.Kind                      `json:"question,omitempty"`
	Messages     []openai.ChatCompletionMessage `json:"messages,omitempty"`
	Answer       string                         `json:"answer,omitempty"`
	Finish       string                         `json:"finish,omitempty"`
	InputTokens  int                            `json:"input_tokens,omitempty"`
	OutputTokens int                            `json:"output_tokens,omitempty"`
	Millis       int64                          `json:"ms,omitempty"`
	Error        string                         `json:"error,omitempty"`
	Invalid      string                         `json:"invalid,omitempty"`
}

type callLog struct {
	mu   sync.Mutex
	to   io.Writer // nil for no log
	keys keys
}

func (l *callLog) call(a account, sent []openai.ChatCompletionMessage, r reply, used Tally, took time.Duration, err error) {
	entry := logEntry{
		Messages: sent, Answer: r.text, Finish: r.finish,
		InputTokens: used.InputTokens, OutputTokens: used.OutputTokens, Millis: took.Milliseconds(),
	}
	if err != nil {
		entry.Error = err.Error()
	}
	l.write(a, entry)
}

func (l *callLog) invalid(a account, why error) { l.write(a, logEntry{Invalid: why.Error()}) }

// write ignores a failure: a full disk is no reason to lose a paid answer.
func (l *callLog) write(a account, entry logEntry) {
	if l.to == nil {
		return
	}
	entry.Version, entry.Time, entry.Resident, entry.Question = logVersion, time.Now(), a.resident, a.question
	line, _ := json.Marshal(entry)
	l.mu.Lock()
	defer l.mu.Unlock()
	_, _ = io.WriteString(l.to, l.keys.hide(string(line))+"\n")
}
