#!/usr/bin/env bash
# A reader's first experiment with a bad pointer must fault, and never hang. This lists whatever
# could hang, so the transcript holds the exceptions: the benchmark, and what demonstrates a flag.
# Programs that a test builds are checked as well, by cmake/play.sh, before each launch.
# shellcheck source=cmake/machine.sh
source "$TUTORIAL_ROOT/cmake/machine.sh"
cd "$TUTORIAL_ROOT" || exit 1

echo "Programs whose machine code calls through an offset:"
absolute=0
for program in "$TUTORIAL_PROGRAMS"/*; do
  has_static_cufft "$program" && continue
  has_relative_calls "$program" && basename "$program"
  [[ $absolute == 0 ]] && cuobjdump -sass "$program" 2>/dev/null | grep -q 'CALL\.ABS[.A-Z]* U\?R[0-9]' && absolute=1
done
((absolute)) || echo "No call through a pointer was found at all, so this proves nothing."

# A wrong program that does not compile has no machine code until the reader mends it.
echo "Sources with a line that compiles device code without -rdc=true, or with -dlto:"
find [0-9][0-9]_* common troubleshooting workshop -name '*.cu' -o -name '*.cpp' | while IFS= read -r source; do
  bash cmake/commands.sh "$source" | grep -E '^nvcc .*\.cu\b' |
    awk -v source="$source" '!/ (-rdc=true|-dc) / || / -dlto / { print source }'
done | grep -v '^04.*/starter' | sort -u
