#!/usr/bin/env bash
# Prints the commands on the "// $ " lines of a source, and fails if it has none. The build and the
# tests both read them through this script.
# commands.sh SOURCE
export LC_ALL=C
tr -d '\r' <"$1" | sed -n 's#^\(\xEF\xBB\xBF\)\?// \$ ##p' | grep -a .
