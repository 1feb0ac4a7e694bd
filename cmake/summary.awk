# Turns CTest's JUnit report into a table by chapter, the reasons for skips, and the failed tests.

# The value of an attribute on the current line.
function attribute(name,    text) {
  text = $0
  sub(".* " name "=\"", "", text)
  sub(/".*/, "", text)
  return text
}

function count(outcome) {
  ++counts[chapter, outcome]
  ++totals[outcome]
  if (outcome == "failed") failures = failures "Failed: " test "\n"
}

/^[ \t]*<testcase / {
  test = attribute("name")
  status = attribute("status")
  skipped = 0
  reason = "no reason was given"
  chapter = test
  sub(/[.].*/, "", chapter)
  chapters[chapter] = 1
}

# A test that CTest could not start is also "notrun", but it does not have this mark.
/^[ \t]*<skipped message="SKIP_RETURN_CODE/ { skipped = 1 }

/(^|<system-out>)Skipped: / {
  reason = $0
  sub(/.*Skipped: /, "", reason)
  sub(/[.]$/, "", reason)
  gsub(/&lt;/, "<", reason)
  gsub(/&gt;/, ">", reason)
}

/^[ \t]*<\/testcase>/ {
  count(status == "run" ? "passed" : skipped ? "skipped" : "failed")
  if (skipped) ++reasons[reason]
}

END {
  printf "\n%-28s %7s %7s %8s\n", "Chapter", "Passed", "Failed", "Skipped"
  fflush()
  sorted = "LC_ALL=C sort"
  for (chapter in chapters) {
    printf "%-28s %7d %7d %8d\n", chapter, counts[chapter, "passed"], counts[chapter, "failed"],
      counts[chapter, "skipped"] | sorted
  }
  close(sorted)

  print ""
  fflush()
  for (reason in reasons) printf "Not verified: %d skipped, because %s.\n", reasons[reason], reason | sorted
  close(sorted)
  printf "%s", failures
  printf "%d passed, %d failed, %d skipped\n", totals["passed"], totals["failed"], totals["skipped"]
}
