#compdef ville
# Completion of ville for zsh.
_ville() {
	local -a lines described
	local line found=1
	lines=("${(@f)$(${(Q)~words[1]} completion zsh --line="${(j: :)words[1,CURRENT]}" 2>/dev/null)}")
	for line in "${(@)lines[2,-1]}"; do
		described+=("${${line%%$'\t'*}//:/\\:}${${line#*$'\t'}:+:${line#*$'\t'}}")
	done
	compset -P '--[^=]#='
	_describe ville described && found=0
	case $lines[1] in
	files) _files && found=0 ;;
	folders) _files -/ && found=0 ;;
	esac
	return found
}
if [[ $funcstack[1] == _ville ]]; then
	_ville "$@"
else
	compdef _ville ville
fi
