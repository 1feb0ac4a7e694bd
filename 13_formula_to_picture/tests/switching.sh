#!/usr/bin/env bash
# Types at the interactive program, and waits for each answer before it types more. However long a
# compilation takes, the compiled tier must take over in the end.
set -euo pipefail
coproc 13_formula_to_picture --interactive --size 64x48
program=$!
keyboard=${COPROC[1]}
screen=${COPROC[0]}

# Types the line $1, and sets `answer`.
ask() {
  echo "$1" >&"$keyboard"
  if ! read -r -t 60 answer <&"$screen"; then
    echo "there was no answer to '$1'"
    exit 1
  fi
}

for formula in 'z^3 + c' 'conj(z)^2 + c'; do
  ask "$formula"
  deadline=$((SECONDS + 60))
  while [[ $answer != *': compiled' ]] && ((SECONDS < deadline)); do
    sleep 0.05
    ask ''
  done
  echo "$formula ends up ${answer#*: }"
done

exec {keyboard}>&-
wait "$program"
