#!/usr/bin/env bash
# Serves a small real chat model and MiniLM embeddings on loopback, until Ctrl-C.
# Needs micromamba, curl and 12 GB of disk. What an earlier run made is reused.
#
#   VILLE_MODEL_DIR     where everything is kept (~/.cache/ville-model)
#   VILLE_MODEL_SERVER  ollama, or llama-server, whose conda-forge build is much
#                       slower because it does without AVX
#   VILLE_MODEL_PORT    11500; llama-server takes the next port too, for embeddings
#   VILLE_MODEL_REPO    a Hugging Face repository with one model.safetensors and
#                       the ChatML format (HuggingFaceTB/SmolLM2-1.7B-Instruct)
#   VILLE_MODEL_QUANT   a llama-quantize type (Q4_0)
#   VILLE_MODEL_THREADS 0 for all cores; on a busy machine fewer are faster
set -euo pipefail

dir=${VILLE_MODEL_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/ville-model}
server=${VILLE_MODEL_SERVER:-ollama}
port=${VILLE_MODEL_PORT:-11500}
repo=${VILLE_MODEL_REPO:-HuggingFaceTB/SmolLM2-1.7B-Instruct}
quant=${VILLE_MODEL_QUANT:-Q4_0}
threads=${VILLE_MODEL_THREADS:-0}
embed_repo=sentence-transformers/all-MiniLM-L6-v2

say() { echo "local-model: $*" >&2; }
die() { say "$*"; exit 1; }
short_name() { basename "$1" | tr '[:upper:]' '[:lower:]'; }

[[ $server == llama-server || $server == ollama ]] || die "VILLE_MODEL_SERVER must be llama-server or ollama, not $server"
[[ $port$threads =~ ^[0-9]+$ ]] || die "VILLE_MODEL_PORT and VILLE_MODEL_THREADS must be numbers"
mkdir -p "$dir"
cd "$dir"
chat=$(short_name "$repo")
embed=$(short_name "$embed_repo")
export OLLAMA_HOST=127.0.0.1:$port OLLAMA_MODELS=$PWD/ollama OLLAMA_NO_CLOUD=1 OLLAMA_KEEP_ALIVE=24h

servers=()
stop() {
	((${#servers[@]})) || return 0
	kill "${servers[@]}" 2>/dev/null || true
	wait "${servers[@]}" 2>/dev/null || true
	servers=()
}
trap stop EXIT
trap 'exit 130' INT TERM

# start LOG HEALTH_URL COMMAND... runs a server and waits until it answers.
start() {
	local log=$1 url=$2
	shift 2
	! curl -s -o /dev/null --max-time 2 "$url" || die "something already answers at $url; stop it or set VILLE_MODEL_PORT"
	"$@" >"$log" 2>&1 &
	servers+=($!)
	until curl -fs -o /dev/null "$url"; do
		kill -0 "$!" 2>/dev/null || die "$1 stopped; see $PWD/$log"
		sleep 1
	done
}

start_ollama() { start "ollama-$port.log" "http://$OLLAMA_HOST/api/version" ollama serve; }

# fetch REPO FILE... downloads into the folder named after the repository.
fetch() {
	local from=$1 file to
	shift
	for file; do
		to=$(short_name "$from")/$file
		[[ -s $to ]] && continue
		say "downloading $from/$file"
		curl -fL --progress-bar --retry 3 --create-dirs -o "$to.part" "${HF_ENDPOINT:-https://huggingface.co}/$from/resolve/main/$file"
		mv "$to.part" "$to"
	done
}

# convert NAME turns the folder NAME into NAME.gguf. conda-forge's llama.cpp has
# no converter, so Ollama's is used.
convert() {
	say "converting $1"
	start_ollama
	echo "FROM ./$1" >"$1.modelfile"
	ollama create "$1-converted" -f "$1.modelfile" >"convert.log" 2>&1 || die "the conversion failed; see $PWD/convert.log"
	ln -f "$(ollama show --modelfile "$1-converted" | sed -n 's/^FROM //p')" "$1.gguf"
	ollama rm "$1-converted" >>"convert.log" 2>&1
	stop
}

# install PROGRAM PACKAGE. Each has a folder of its own: in a shared one, Ollama
# loads llama.cpp's ggml library in place of its own, and crashes.
install() {
	PATH=$PWD/programs/$1/bin:$PATH
	[[ -x programs/$1/bin/$1 ]] && return
	command -v micromamba >/dev/null || die "micromamba is needed to install the servers: https://mamba.readthedocs.io"
	say "installing $2"
	micromamba create -q -y -p "$PWD/programs/$1" -c conda-forge "$2"
}

install ollama 'ollama=0.24.0=cpu*'
install llama-server 'llama.cpp=*=cpu*'

if [[ ! -s $chat.gguf ]]; then
	fetch "$repo" config.json generation_config.json special_tokens_map.json tokenizer.json tokenizer_config.json model.safetensors
	convert "$chat"
fi
if [[ ! -s $chat-$quant.gguf ]]; then
	say "quantising to $quant"
	# The converter does not recognise SmolLM's way of splitting text.
	mend=()
	[[ $chat != smollm* ]] || mend=(--override-kv tokenizer.ggml.pre=str:smollm)
	llama-quantize ${mend[@]+"${mend[@]}"} "$chat.gguf" quantised.part "$quant" >quantise.log 2>&1 ||
		die "quantising failed; see $PWD/quantise.log"
	mv quantised.part "$chat-$quant.gguf"
fi

if [[ ! -s $embed.gguf ]]; then
	fetch "$embed_repo" config.json special_tokens_map.json tokenizer.json tokenizer_config.json model.safetensors
	# Ollama reads the pooling method from one folder only.
	grep -q pooling_mode "$embed/config.json" || sed -i.orig '1s/{/{ "pooling_mode_mean_tokens": true,/' "$embed/config.json"
	echo '[{"type": "sentence_transformers.models.Pooling", "path": "."},
		{"type": "sentence_transformers.models.Normalize", "path": "."}]' >"$embed/modules.json"
	convert "$embed"
fi

if [[ $server == ollama ]]; then
	embed_port=$port
	start_ollama
	cat >chat.modelfile <<-MODELFILE
		FROM ./$chat-$quant.gguf
		TEMPLATE """{{range .Messages}}<|im_start|>{{.Role}}
		{{.Content}}<|im_end|>
		{{end}}<|im_start|>assistant
		"""
		PARAMETER stop <|im_end|>
		PARAMETER num_thread $threads
	MODELFILE
	printf 'FROM ./%s.gguf\nPARAMETER num_thread %s\n' "$embed" "$threads" >embed.modelfile
	{ ollama create "$chat" -f chat.modelfile && ollama create "$embed" -f embed.modelfile; } >convert.log 2>&1 ||
		die "Ollama refused a model; see $PWD/convert.log"
else
	embed_port=$((port + 1))
	start "chat-$port.log" "http://127.0.0.1:$port/health" llama-server --host 127.0.0.1 --port "$port" \
		--model "$chat-$quant.gguf" --alias "$chat" --chat-template chatml --ctx-size 4096 --parallel 1 --threads "$threads"
	start "embed-$embed_port.log" "http://127.0.0.1:$embed_port/health" llama-server --host 127.0.0.1 --port "$embed_port" \
		--model "$embed.gguf" --alias "$embed" --embeddings --pooling mean --threads "$threads"
fi

cat <<READY
Ready. In another terminal:

  ville --base-url http://127.0.0.1:$port --model $chat --embed-url http://127.0.0.1:$embed_port --embed-model $embed

  VILLE_TEST_BASE_URL=http://127.0.0.1:$port VILLE_TEST_MODEL=$chat \\
  VILLE_TEST_EMBED_URL=http://127.0.0.1:$embed_port VILLE_TEST_EMBED_MODEL=$embed make test-model
READY
wait
