package llm

import (
	"encoding/json"

	openai "github.com/sashabaranov/go-openai"

	"ville/agents/llm/internal/prompt"
)

// format is a way of asking for JSON, the most binding first.
type format int

const (
	boundedSchema format = iota // with limits on lengths and counts
	plainSchema
	anyJSON
	noFormat
)

// thinkingRoom is added to the token cap of a model that cannot stop thinking.
const thinkingRoom = 3000

// dialect is the form of request that a server takes. The zero value asks for
// the most, and each refusal gives something up.
type dialect struct {
	format        format
	newCapField   bool // max_completion_tokens, which some servers silently ignore
	noTemperature bool
	noStreamUsage bool
	noStream      bool
	noSystem      bool

	// The switches that turn thinking off are sent only once a model has been
	// seen to think, since strict servers refuse those that they do not know.
	thinks         bool
	effort         string
	templateSwitch bool
	thinkingSwitch bool
	roomy          bool
}

// request is the body for a prompt, as go-openai's part and the added fields.
// The cap and the temperature are among the latter, or the library would judge
// them by the model's name, which says little on another provider's server.
func (d dialect) request(model string, p prompt.Prompt, stream bool) (openai.ChatCompletionRequest, map[string]any) {
	req := openai.ChatCompletionRequest{Model: model, ResponseFormat: d.responseFormat(p)}
	if d.format >= anyJSON {
		p = p.Plus(p.Sketch)
	}
	for _, m := range p.Messages {
		req.Messages = append(req.Messages, openai.ChatCompletionMessage{Role: m.Role, Content: m.Text})
	}
	if d.noSystem {
		req.Messages = req.Messages[1:]
		req.Messages[0].Content = p.Messages[0].Text + "\n\n" + p.Messages[1].Text
	}
	if stream && !d.noStreamUsage {
		req.StreamOptions = &openai.StreamOptions{IncludeUsage: true}
	}
	fields := map[string]any{}
	add := func(wanted bool, name string, value any) {
		if wanted {
			fields[name] = value
		}
	}
	add(!d.newCapField, "max_tokens", d.tokenCap(p))
	add(d.newCapField, "max_completion_tokens", d.tokenCap(p))
	add(!d.noTemperature, "temperature", p.Temperature)
	add(d.effort != "", "reasoning_effort", d.effort)
	add(d.templateSwitch, "chat_template_kwargs", map[string]bool{"enable_thinking": false})
	add(d.thinkingSwitch, "thinking", map[string]string{"type": "disabled"})
	return req, fields
}

func (d dialect) responseFormat(p prompt.Prompt) *openai.ChatCompletionResponseFormat {
	switch d.format {
	case boundedSchema, plainSchema:
		return &openai.ChatCompletionResponseFormat{
			Type: openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{
				Name: p.Name, Strict: true, Schema: json.RawMessage(p.Schema.JSON(d.format == boundedSchema)),
			},
		}
	case anyJSON:
		return &openai.ChatCompletionResponseFormat{Type: openai.ChatCompletionResponseFormatTypeJSONObject}
	}
	return nil
}

func (d dialect) tokenCap(p prompt.Prompt) int {
	if d.roomy {
		return p.MaxTokens + thinkingRoom
	}
	return p.MaxTokens
}

// hushed is d with every switch against thinking, if they have not been tried.
func (d dialect) hushed() dialect {
	if !d.thinks {
		d.thinks, d.effort, d.templateSwitch, d.thinkingSwitch = true, "none", true, true
	}
	return d
}

// after is the dialect to try after a failure. It is d if there is none.
func (d dialect) after(failure *Error, stream bool) dialect {
	switch failure.Cause {
	case ErrThinking:
		d.roomy = d.thinks
		return d.hushed()
	case ErrServer:
		return d.withoutNamed(failure.said, stream)
	case ErrRefused:
		if next := d.withoutNamed(failure.said, stream); next != d || mentions(failure.said, "flagged", "moderation", "content_filter") {
			return next
		}
		return d.plainer(stream)
	}
	return d
}

// withoutNamed gives up the feature that the server's message names.
func (d dialect) withoutNamed(said string, stream bool) dialect {
	switch {
	case d.templateSwitch && mentions(said, "chat_template_kwargs", "enable_thinking"):
		d.templateSwitch = false
	case d.effort == "none" && mentions(said, "reasoning"):
		d.effort = "low"
	case d.effort != "" && mentions(said, "reasoning"):
		d.effort = ""
	case d.thinkingSwitch && mentions(said, "thinking"):
		d.thinkingSwitch = false
	case !d.newCapField && mentions(said, "max_tokens"):
		d.newCapField = true
	case !d.noTemperature && mentions(said, "temperature"):
		d.noTemperature = true
	case stream && !d.noStreamUsage && mentions(said, "stream_options", "include_usage"):
		d.noStreamUsage = true
	case d.format < noFormat && mentions(said, "response_format", "schema", "json_object", "json mode", "grammar", "structured output"):
		d.format++
	case !d.noSystem && mentions(said, "system role", "system message", "'system'", "developer instruction"):
		d.noSystem = true
	case stream && mentions(said, "'stream'", `"stream"`, "streaming is not", "support streaming", "to stream"):
		d.noStream = true
	}
	return d
}

// plainer gives up the likeliest offender, for a server that does not say.
func (d dialect) plainer(stream bool) dialect {
	switch {
	case d.effort != "" || d.templateSwitch || d.thinkingSwitch:
		d.effort, d.templateSwitch, d.thinkingSwitch = "", false, false
	case stream && !d.noStreamUsage:
		d.noStreamUsage = true
	case d.format < noFormat:
		d.format++
	case !d.noTemperature:
		d.noTemperature = true
	}
	return d
}
