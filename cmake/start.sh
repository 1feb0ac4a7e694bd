#!/usr/bin/env bash
# What `pixi run tour` and `pixi run test` run, in the top folder: start.sh tour|test [CHAPTER_NUMBER]
set -eu
what=$1
shift
(($# == 0)) && exec cmake --workflow --preset "$what"

number=$1
[[ $number == [0-9] ]] && number=0$number
if (($# > 1)) || [[ $number != [0-9][0-9] ]] || ! compgen -G "${number}_*/CMakeLists.txt" >/dev/null; then
  echo "There is no chapter '$*'. Give one chapter's number, such as 02, or none for all." >&2
  exit 1
fi
cmake --preset default --log-level=NOTICE
exec cmake --build --preset default --target "${what}_$number"
