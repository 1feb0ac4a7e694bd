#!/usr/bin/env bash
# The lessons suite must verify what the lessons show. This lists each transcript that a lesson
# quotes and that suite lacks, so its own transcript holds the exceptions.
echo "subdirs([[$TUTORIAL_PROGRAMS/..]])" >CTestTestfile.cmake # Keeps CTest's logs out of the build.
lessons_suite=$(ctest --show-only | sed -n 's/^ *Test *#[0-9]*: //p')
cd "$TUTORIAL_ROOT" || exit 1
for chapter in [0-9][0-9]_*; do
  sed -nE 's/.*cog (output|message)\("([a-z_]+)".*/\2/p' "$chapter/README.md" | sed "s/^/$chapter./"
done | sort -u | grep -vxFf <(echo "$lessons_suite")
