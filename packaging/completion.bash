# Bash completion for ringside. The words come from the program's own help.
# shellcheck shell=bash

_ringside() {
  local program=${1/#\~/$HOME} current=$2 previous=$3 words
  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --help | awk '/^  [a-z]/ { print $1 }')"
  elif [[ $current == -* ]]; then
    words="--help $("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | awk '/^  --/ { print $1 }')"
  else
    case $previous in
      --to) words="actions official sgf" ;;
      --variant) words="standard blitz" ;;
      --search) words="alphabeta mcts uct" ;;
      *) words="" ;; # a file's name
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _ringside ringside
