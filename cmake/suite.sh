#!/usr/bin/env bash
# Runs CTest in the current build folder, and ends with a summary by chapter.
# suite.sh CTEST OPTION...
set -u
cores=$(nproc)
export CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$((cores < 8 ? cores + 1 : 8))}

rm -f results.xml
"$@" --output-on-failure --no-tests=error --no-label-summary --max-width 60 \
  --test-output-size-passed 100000 --output-junit results.xml
status=$?
[[ -f results.xml ]] && awk -f "$(dirname "$0")/summary.awk" results.xml
exit "$status"
