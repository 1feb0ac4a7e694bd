#!/usr/bin/env bash
# Runs one case in a scratch copy of its chapter, and judges the transcript.
# Exits with 0 for a pass, 77 for a skip and 1 for a failure.
#
# check.sh SETTINGS CHAPTER CASE OPTION...
# The commands, in the order given. With none of these, they are the expected transcript's own.
#   --source FILE     the "// $ " lines of this source
#   --build FILE      the same, without those that start a program
#   --run COMMAND     this command
# The judgement:
#   --expect FILE     the expected transcript, which is rewritten if RECORD is set
#   --output-of FILE  the same, but never rewritten, and its commands are not compared
#   --varies REGEX    output that matches is a measurement, and may differ
#   --undefined       on a machine that recorded nothing, skip if the program does something else
#   --correct         never record a command that fails
#   --exercise        report to a learner, by statuses and the check's last line alone
# The machine. Cases that name no GPU option run with the GPU hidden.
#   --gpu             skip without a GPU
#   --gpu-optional    without a GPU, pass if the program builds and says that it needs one
#   --needs PART      skip if the toolkit lacks PART
#   --under TOOL      run the chapter's programs under this compute-sanitizer tool
#   --relative-calls  launch a program even though a bad pointer could hang it
#   --timeout N       the seconds allowed to each command: 300, or 60 where a hang is conceivable
set -u
root=$(cd "$(dirname "$0")/.." && pwd)
export TUTORIAL_ROOT=$root
# shellcheck source=cmake/exercise.sh
source "$root/cmake/exercise.sh"
# shellcheck source=cmake/machine.sh
source "$root/cmake/machine.sh"
# shellcheck source=cmake/play.sh
source "$root/cmake/play.sh"
# shellcheck source=cmake/transcript.sh
source "$root/cmake/transcript.sh"

require_gpu='' missing_parts='' work='' programs='' gpu_jobs=1
# shellcheck source=/dev/null
source "$1"
export TUTORIAL_PROGRAMS=$programs
tidy_environment
chapter=$2 name=$2.$3 recorded_on=$root/docs/recorded-on.txt
shift 3
cd "$root/$chapter" || exit 1

fail() { echo "Failed: $1."; exit 1; }
skip() {
  [[ $require_gpu ]] && fail "$1, and REQUIRE_GPU forbids a skip"
  echo "Skipped: $1."
  exit 77
}

# $missing_parts has a line "part: reason" for each.
need() {
  local reason
  reason=$(sed -n "s/^$1: //p" <<<"$missing_parts")
  [[ $reason ]] && skip "$reason"
  if [[ $1 == numba ]]; then reason=$(try_numba) || skip "Numba cannot compile here: ${reason##*$'\n'}"; fi
  if [[ $1 == compute-sanitizer || $1 == cuda-gdb ]]; then has_gpu || skip "there is no GPU"; fi
}

commands_in() {
  bash "$root/cmake/commands.sh" "$1" ||
    fail "$chapter/$1 has no \"// \$ \" line that says how to build it" >&2
}

commands='' gpu=hidden seconds=300 varies='' sanitizer=''
undefined='' correct='' exercise='' output_only='' relative_calls=''
while (($#)); do
  case $1 in
    --source) commands+=$(commands_in "$2")$'\n' || exit 1; shift ;;
    --build) commands+=$(commands_in "$2" | grep -v '^\./')$'\n' || exit 1; shift ;;
    --run) commands+=$2$'\n'; shift ;;
    --expect) expected_file=$2; shift ;;
    --output-of) expected_file=$2 output_only=yes; shift ;;
    --varies) varies=$2; shift ;;
    --undefined) undefined=yes seconds=60 ;;
    --correct) correct=yes ;;
    --exercise) exercise=yes seconds=60 ;;
    --gpu) gpu=needed ;;
    --gpu-optional) gpu=optional ;;
    --needs) need "$2"; shift ;;
    --under) sanitizer=$2; shift ;;
    --relative-calls) relative_calls=yes ;;
    --timeout) seconds=$2; shift ;;
    *) fail "check.sh has no option $1" ;;
  esac
  shift
done

[[ $exercise && $gpu == hidden ]] && gpu=optional
record=${RECORD:-}
[[ $output_only || $sanitizer ]] && record=''
expected=''
if [[ -f $expected_file ]]; then
  expected=$(tr -d '\r' <"$expected_file")
elif [[ ! $record ]]; then
  fail "there is no $chapter/$expected_file. Record it with: ctest --preset record -R ^$chapter"
fi
commands=${commands%$'\n'}
[[ $commands ]] || commands=$(sed -n 's/^\$ //p' <<<"$expected" | grep .) ||
  fail "the case has no commands. Give it a SOURCE, or put \"\$ \" lines in $chapter/$expected_file"
[[ $commands == *'nvcc '* || $commands == *make_plugin.sh* ]] && need nvcc

# The copy has the sources and none of what the reader has built beside them. Of the programs that
# CMake built, only this chapter's are on the PATH.
mkdir -p "$work" && scratch=$(mktemp -d "$work/scratch.XXXXXX") || exit 1
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/$chapter" "$scratch/bin"
find . -mindepth 1 -type d -exec test -e {}/CMakeCache.txt \; -prune -o -type f \
  -regextype egrep -regex '.*(\.(cu|cuh|cc?|[ch](pp|xx)|hh?|inl|inc|sh|py)|/CMakeLists\.txt)' \
  -exec cp --parents --no-preserve=mode -t "$scratch/$chapter" {} + || exit 1
[[ $chapter == common ]] || ln -s "$root/common" "$scratch/common"
find "$programs" -name "${chapter%%_*}_*" -exec ln -s -t "$scratch/bin" {} + 2>/dev/null

actual=$(
  cd "$scratch/$chapter" || exit 1
  [[ $gpu == hidden ]] && export CUDA_VISIBLE_DEVICES=-1
  export XDG_CACHE_HOME=$scratch/cache
  PATH=$scratch/bin:$PATH play <<<"$commands"
)
actual=${actual//"$root/$chapter/"/}
actual=${actual//"$root/"/../}
printf '%s\n' "$actual" >"$work/$name.txt"

[[ $exercise ]] && report_exercise "$expected" "$actual"

shown() { if [[ $output_only ]]; then grep -v '^\$ '; else cat; fi <<<"$1"; }
comparable() {
  shown "$1" | normalise |
    if [[ $gpu == hidden ]]; then cat; else normalise_gpu; fi |
    if [[ $varies ]]; then sed -E "/^(\\$ |\[exit)/!s"$'\1'"$varies"$'\1'"VARIES"$'\1'g; else cat; fi
}

# Only a run can be excused. A build that fails or warns is wrong on any machine.
built_well() {
  [[ $record ]] && ! failures "$(build_output "$actual")" >/dev/null && return
  matches "$(comparable "$(build_output "$expected")")" "$(comparable "$(build_output "$actual")")"
}

lack=$(grep -m1 '^This program needs ' <<<"$actual")
if [[ $gpu != hidden && $lack && $actual == *'[exit status 77]'* ]] && built_well; then
  [[ $lack == *'a CUDA GPU'* ]] || skip "${lack%.}"
  [[ $gpu == needed ]] && skip "there is no GPU"
  expected=$(<"$root/common/tests/no_gpu.txt")
  actual=$(sed '/^\[exit status 77]/q' <<<"$actual")
fi

printf '%s\n' "$actual"
[[ $actual == *'[not launched: '* ]] && fail "the program was not safe to launch"

if [[ $record ]]; then
  [[ $actual == *'[stopped after '* || $actual == *'[exit status 127]'* ]] &&
    fail "a command ran out of time or was not found, so nothing was recorded"
  [[ $gpu == hidden ]] || has_gpu || fail "there is no GPU, so nothing was recorded"
  [[ $correct ]] && failures "$actual" >/dev/null && fail "the program failed, so nothing was recorded"
  mkdir -p "$(dirname "$expected_file")" && with_cuts "$expected" "$actual" >"$expected_file" || exit 1
  [[ $gpu == hidden ]] || add_recording_machine "$recorded_on"
  echo "Recorded $chapter/$expected_file."
  expected=$(<"$expected_file")
fi

expected=$(comparable "$expected")
matches "$expected" "$(comparable "$actual")" && exit 0

# Undefined behaviour excuses any outcome of a program that really ran. It does not excuse one that
# said nothing, or one that never reached its kernel.
outcome=$(run_output "$actual")
never_ran='MemoryAllocation|NoKernelImage|UnsupportedPtx|DevicesUnavailable|exit status 12[67]'
if [[ $undefined && $outcome && ! $outcome =~ $never_ran ]] && built_well && has_gpu &&
  ! is_recording_machine "$recorded_on"; then
  skip "the behaviour is undefined, and this machine did something else: ${outcome//$'\n'/ }"
fi
echo "Failed: that differs from $chapter/$expected_file (-expected, +actual):"
diff -U 2 <(echo "$expected") <(with_cuts "$expected" "$(comparable "$actual")") | tail -n +3
exit 1
