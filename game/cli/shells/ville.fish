# Completion of ville for fish.
function __ville_complete
    set -l program (commandline -opc)[1]
    set -l line (commandline -cp | string collect)
    set -l lines ($program completion fish --line="$line" 2>/dev/null)
    set -l flag (commandline -ct | string match -r -- '^--[^=]*=')
    set -l typed (commandline -ct | string replace -r -- '^--[^=]*=' '')
    set -l words $lines[2..]
    switch "$lines[1]"
        case files
            set -a words (__fish_complete_path "$typed")
        case folders
            set -a words (__fish_complete_directories "$typed")
    end
    string join \n -- "$flag"$words
end
complete -c ville -f -a '(__ville_complete)'
