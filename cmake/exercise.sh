# shellcheck shell=bash
# The verdict on a learner's exercise.

# report_exercise SOLUTION_TRANSCRIPT LEARNER_TRANSCRIPT: prints the second as it is, then the verdict,
# and exits. Warnings and the learner's own output do not count. What counts is that every command
# succeeds, and that the check gets as far as its last line.
report_exercise() {
  local last_line=${1##*$'\n'} last_command
  last_command=$(grep '^\$ ' <<<"$2" | tail -n 1)
  grep -v '^\[exit status' <<<"$2"
  echo
  if [[ $2 == *'This program needs '*'[exit status 77]' ]]; then
    echo "Not checked: it builds, but it takes a GPU to tell whether it is right."
    exit 77
  elif [[ $2 == *'[not launched: '* || $2 == *'[stopped after '* ]]; then
    echo "Not solved yet: see the line in square brackets above."
  elif [[ $2 == *'[exit status'* && $last_command == '$ nvcc '* ]]; then
    echo "Not solved yet: it does not build. Start with the first error above."
  elif [[ $2 == *'[exit status 139]' || $2 == *'[exit status 135]' ]]; then # SIGSEGV or SIGBUS.
    echo "Not solved yet: the program crashed on the host. Did host code follow a device address?"
  elif [[ $2 == *'[exit status 134]' ]]; then
    echo "Not solved yet: the program aborted. Look for a failed assert, abort() or an uncaught exception."
  elif [[ $2 =~ \[exit\ status\ (129|1[3-5][0-9])\] ]]; then
    echo "Not solved yet: the program was ended by the signal SIG$(kill -l "${BASH_REMATCH[1]}")."
  elif [[ $2 == *'[exit status'* ]]; then
    echo "Not solved yet: see the error above. The lesson has hints."
  elif [[ $2 != *"$last_line"* ]]; then
    echo "Not solved yet: the check did not run to its end. Is it still at the foot of your file?"
  else
    echo "Solved."
    exit 0
  fi
  exit 1
}
