#!/usr/bin/env bash
# Every other test trusts cmake/check.sh. This gives it cases that it must pass, skip and fail.
# Stand-ins for nvcc and nvidia-smi say which machine it is on; no case here launches a kernel.
cp -r "$TUTORIAL_ROOT/cmake" ..
mkdir ../docs tools programs
echo 'Recorder, driver 1, CUDA 2.0' >../docs/recorded-on.txt
tool() { printf '#!/usr/bin/env bash\n%s\n' "$2" >"$1" && chmod +x "$1"; }
# shellcheck disable=SC2016
tool tools/nvcc 'case $1 in --version) echo "release 2.0," ;; bad) exit 2 ;; flags) echo $NVCC_APPEND_FLAGS ;; esac'
# shellcheck disable=SC2016
tool tools/nvidia-smi 'echo "${GPU_NAME:-Another}, 1.5"'
# shellcheck disable=SC2016
tool tools/cuobjdump 'cat "$2"'
tool programs/common_own 'echo a'
tool programs/02_other 'echo a'
printf 'work=%q programs=%q missing_parts="dlto: it lacks dlto" PATH=%q\n' "$PWD/../work" "$PWD/programs" "$PWD/tools:$PATH" >lenient
{ cat lenient; echo require_gpu=yes; } >strict
{ cat lenient; echo gpu_jobs=2; } >parallel
cp "$TUTORIAL_ROOT/common/tests/no_gpu.txt" tests
unset RECORD
no_gpu='echo "This program needs a CUDA GPU and its driver, and found none (x)."; exit 77'
fault='error: cudaErrorInvalidPc\n[exit status 1]'

check() { bash ../cmake/check.sh "./$1" common x "${@:2}" >log; }

# judge TITLE SETTINGS COMMAND EXPECTED_OUTPUT OPTION...
judge() {
  printf '%b\n' "$4" >wanted
  check "$2" --run "$3" --output-of wanted "${@:5}"
  echo "$1: $?"
}

judge "same output" lenient 'echo a' 'a'
judge "other output" lenient 'echo b' 'a'
judge "extra output" lenient 'echo a; echo b' 'a'
judge "a dot is only a dot" lenient 'echo abc' 'a.c'
judge "right output, wrong status" lenient 'echo a; exit 3' 'a'
judge "cut lines" lenient 'seq 5' '1\n[...]\n5'
judge "a cut hides no status" lenient 'echo a; exit 3' 'a\n[...]'
judge "nor after an unfinished line" lenient 'printf a; exit 3' '[...]'
judge "a cut within a line stays there" lenient 'seq 5' '1[...]5'
judge "a difference among cuts" lenient 'seq 3; echo 4x4; echo 6' '1\n[...]\n3\n4[...]4\n5'
grep '^[-+]' log
judge "another time" lenient 'echo 12 in 3.5 ms' '12 in 1.25 ms' --varies '[0-9.]+ ms'
judge "another result beside a time" lenient 'echo 13 in 3.5 ms' '12 in 1.25 ms' --varies '[0-9.]+ ms'
judge "another address" lenient 'echo 0x7f0000001234' '0x550000005678' --gpu
judge "an address for an offset" lenient 'echo 0x7f0000001234' '0x80' --gpu
judge "another fault" lenient 'echo cudaErrorInvalidPc' 'cudaErrorIllegalAddress' --gpu
judge "not a fault" lenient 'echo cudaErrorInvalidValue' 'cudaErrorIllegalAddress' --gpu
judge "its own chapter's program" lenient 'common_own' 'a'
judge "another chapter's program" lenient '02_other' 'a'

echo "# Undefined behaviour"
judge "lucky" lenient 'echo fine' "$fault" --gpu --undefined
tail -n 1 log
judge "another value" lenient 'echo 25; exit 1' '24\n[exit status 1]' --gpu --undefined
judge "lucky, and skips forbidden" strict 'echo fine' "$fault" --gpu --undefined
GPU_NAME=Recorder judge "lucky on the recording GPU" lenient 'echo fine' "$fault" --gpu --undefined
judge "an emptied program" lenient 'true' "$fault" --gpu --undefined
judge "a failed build" lenient $'nvcc bad\necho fine' "$fault" --gpu --undefined
judge "no memory" lenient 'echo cudaErrorMemoryAllocation; exit 1' "$fault" --gpu --undefined
judge "a program that could hang" lenient $'echo "echo a # CALL.REL.NOINC R2" >p; chmod +x p\n./p' 'a' --gpu
judge "the same, on purpose" lenient $'echo "echo a # CALL.REL.NOINC R2" >p; chmod +x p\n./p' 'a' --gpu --relative-calls

echo "# What the machine lacks"
judge "no GPU" lenient "$no_gpu" 'a' --gpu
judge "no GPU, required" strict "$no_gpu" 'a' --gpu
judge "no GPU, after a failed build" lenient $'nvcc bad\n'"$no_gpu" 'a' --gpu
judge "too little memory" lenient 'echo "This program needs 9 MiB, and found 1 MiB."; exit 77' 'a' --gpu
tail -n 1 log
judge "part missing" lenient 'echo a' 'a' --needs dlto
judge "part missing, required" strict 'echo a' 'a' --needs dlto
# shellcheck disable=SC2016
tool tools/python3 '[[ $2 != *cuda.compile* ]] || { printf "Traceback\nAttributeError: x\n" >&2; exit 1; }'
judge "a Numba that fails once it is used" lenient 'echo a' 'a' --needs numba
tail -n 1 log

echo "# The reader's settings and leftovers"
NVCC_APPEND_FLAGS='-arch=sm_80 -O1 -gencode arch=compute_80,code=sm_80' judge "an architecture" lenient 'nvcc flags' '-O1'
touch mine.h
judge "a header of the reader's own" lenient 'ls mine.h' 'mine.h'
mkdir attempt && touch attempt/CMakeCache.txt attempt/probe.cu old.o
judge "a build folder" lenient '[[ ! -e attempt && ! -e old.o ]] && echo clean' 'clean'

echo "# Time limits and turns"
here=$(printf %q "$PWD")
judge "too slow" lenient "(trap '' TERM; sleep 2; touch $here/survivor) | cat" '' --timeout 1
sleep 2
[[ -e survivor ]] || echo "nothing outlived the limit"
# The first test keeps the GPU until the second has got in, or for 3 s.
first="touch $here/first; timeout 3 bash -c 'until [[ -e \$0/second ]]; do sleep 0.1; done' $here && echo together || echo alone"
for settings in lenient parallel; do
  rm -f first second
  bash ../cmake/check.sh "./$settings" common y --gpu --run "$first" --output-of wanted | grep -xE 'together|alone' &
  until [[ -e first ]]; do sleep 0.1; done
  check "$settings" --gpu --run "touch $here/second" --output-of wanted
  wait
done

echo "# Exercises"
verdict() { judge "$1" lenient "$2" 'passed: a\nEvery case passes.' --gpu --exercise && tail -n 1 log; }
verdict "warnings and debugging output" $'echo warning\nprintf x=1; echo Every case passes.'
verdict "a failed case" 'echo Every case passes.; exit 1'
verdict "no check" 'true'
verdict "a failed build" $'nvcc bad\necho Every case passes.'
verdict "a crash" 'exit 139'
verdict "an abort" 'exit 134'
verdict "a division by zero" 'exit 136'
verdict "a status of the learner's own" 'exit 100'
verdict "no GPU" "$no_gpu"
verdict "100 MB of debugging output" 'yes x=1 | head -c 100M; echo Every case passes.'
(($(wc -c <log) < 50000)) && grep -F 'left out' log
judge "endless output" lenient 'yes' 'Every case passes.' --gpu --exercise --timeout 1 && tail -n 1 log

echo "# Recording"
check lenient --run 'seq 2' --expect tests/new.txt
tail -n 1 log
RECORD=yes check lenient --run 'seq 2' --expect tests/new.txt
sed 's/^/  /' tests/new.txt
printf '$ seq 4; echo a=7; echo new\n1\n[...]\n4\na=[...]\nold\n' >tests/new.txt
RECORD=yes check lenient --expect tests/new.txt --gpu
sed 's/^/  /; s/[[]/(/; s/]/)/' tests/new.txt ../docs/recorded-on.txt
RECORD=yes check lenient --run 'false' --expect tests/never.txt --correct
RECORD=yes check lenient --run "$no_gpu" --expect tests/never.txt --gpu
[[ -e tests/never.txt ]] || echo "a failure and a skip record nothing"
