# Completion of ville for bash.
_ville() {
	local line=${COMP_LINE:0:COMP_POINT} paths word
	COMPREPLY=()
	{
		read -r paths
		while IFS=$'\t' read -r word _; do
			if [[ ${line%"$2"} != *[\"\'] ]]; then
				printf -v word %q "$word"
				word=${word//:/\\:} # bash would otherwise break the word there
			fi
			COMPREPLY+=("$word")
		done
	} < <("${1/#\~/$HOME}" completion bash --line="$line" 2>/dev/null)
	case $paths in
	files) compopt -o default ;;
	folders) compopt -o dirnames ;;
	esac
}
complete -F _ville ville
