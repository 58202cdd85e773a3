package cli

import (
	"strings"
)

// examples is the part of a command's --help that kong takes from its Help method.
func examples(lines ...string) string {
	return "Examples:\n\n    " + strings.Join(lines, "\n    ")
}

func (*playCommand) Help() string {
	return examples(
		"ville                                  open the title screen",
		"ville --scenario trio --slot mine      start that save, or continue it",
		"ville --base-url http://localhost:11434/v1 --model llama3.2")
}

func (*consoleCommand) Help() string {
	return examples(
		"ville console --slot mine              type help for the commands",
		"ville console --json < commands.txt    one line of JSON for each command")
}

func (*runCommand) Help() string {
	return examples(
		"ville run --for 48h --slot two-days    repeat it to resume if interrupted",
		"ville run --seed 7 --events log.jsonl",
		"ville run --for 2h --model gpt-4o-mini --max-calls 500")
}

func (*savesCommand) Help() string {
	return examples(
		"ville saves fork mine what-if --at 17:00",
		"ville saves compare mine what-if",
		"ville saves export mine mine.ville",
		"ville saves import mine.ville copy")
}

func (*doctorCommand) Help() string {
	return examples("ville doctor --base-url http://localhost:11434/v1 --model llama3.2")
}

func (*replayCommand) Help() string {
	return examples(
		"ville replay mine --at 17:00",
		"ville replay mine --verify")
}

func (*newTownCommand) Help() string {
	return examples(
		"ville new-town --out my-town           a copy to edit",
		"ville new-town --out city --residents 250 --seed 7")
}

func (*checkCommand) Help() string {
	return examples(
		"ville check my-town",
		"ville check whispers.csv --scenario trio")
}

func (*importCommand) Help() string {
	return examples("ville import storage/my-simulation --out my-town")
}

func (*completionCommand) Help() string {
	return examples(
		"source <(ville completion bash)        in ~/.bashrc",
		"source <(ville completion zsh)         in ~/.zshrc, after compinit",
		"ville completion fish | source         in ~/.config/fish/config.fish")
}

func (*studyCommand) Help() string {
	return examples(
		"ville study --out results --seeds 10",
		"ville study --out unreflective --seeds 10 --off reflection",
		"ville study --out mini --scenario trio --model gpt-4o-mini --max-calls 2000")
}

func (*rankCommand) Help() string { return examples("ville rank results ann.csv ben.csv") }
