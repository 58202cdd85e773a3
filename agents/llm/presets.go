package llm

// Preset is a well-known server, for a settings screen.
type Preset struct {
	Name     string
	BaseURL  string
	NeedsKey bool
	// Embeds says that the same address can serve embeddings as well as chat.
	Embeds bool
}

const openAIURL = "https://api.openai.com/v1"

// Presets lists the well-known servers, local ones first. Their models come and
// go, so ask Client.Models for those.
func Presets() []Preset {
	return []Preset{
		{Name: "Ollama", BaseURL: "http://localhost:11434/v1", Embeds: true},
		{Name: "llama.cpp", BaseURL: "http://localhost:8080/v1"},
		{Name: "LM Studio", BaseURL: "http://localhost:1234/v1", Embeds: true},
		{Name: "vLLM", BaseURL: "http://localhost:8000/v1"},
		{Name: "OpenAI", BaseURL: openAIURL, NeedsKey: true, Embeds: true},
		{Name: "OpenRouter", BaseURL: "https://openrouter.ai/api/v1", NeedsKey: true, Embeds: true},
		{Name: "DeepSeek", BaseURL: "https://api.deepseek.com/v1", NeedsKey: true},
		{Name: "Gemini", BaseURL: "https://generativelanguage.googleapis.com/v1beta/openai", NeedsKey: true, Embeds: true},
	}
}
