# shellcheck shell=bash
# What the tests need to know about the machine, and how they keep its settings out of a transcript.

# Without a driver, compute-sanitizer and cuda-gdb crash a program before it can say what it lacks.
# So the question goes to nvcc.
has_gpu() { ! nvcc -arch=native --dryrun -c any.cu 2>&1 | grep -q 'Cannot find valid GPU'; }

# Numba imports most of itself only when it first compiles, so a bare import proves nothing.
try_numba() {
  python3 -c 'from numba import cuda, float32
def same(x): return x
cuda.compile(same, (float32,), device=True, abi="c", output="ltoir", cc=(7, 5))' 2>&1
}

# Prints the GPU, driver and toolkit, as docs/recorded-on.txt names them.
this_machine() {
  local device=${CUDA_VISIBLE_DEVICES:-0} gpu toolkit
  gpu=$(nvidia-smi --id="${device%%,*}" --query-gpu=name,driver_version --format=csv,noheader \
    2>/dev/null) || gpu='an unnamed GPU, unknown'
  toolkit=$(nvcc --version | sed -nE 's/.*release ([0-9.]+).*/\1/p')
  echo "${gpu%, *}, driver $(cut -d. -f1 <<<"${gpu##*, }"), CUDA $toolkit"
}

is_recording_machine() { tr -d '\r' <"$1" | grep -qxF "$(this_machine)"; }

# Several tests may record at once, so the list is locked.
add_recording_machine() (
  exec 9>>"$1"
  flock 9
  is_recording_machine "$1" || this_machine >&9
)

# The lessons' commands name their own architecture, nvcc cannot use a TMPDIR with a space in it,
# and a generator with several configurations would move the programs.
tidy_environment() {
  local name arch='--?(arch|gpu-architecture|code|gpu-code|gencode|generate-code)[= ] *[^ ]+'
  for name in NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS; do
    [[ ${!name:-} ]] && export "$name=$(sed -E "s/(^| )$arch//g" <<<"${!name}")"
  done
  [[ ${CMAKE_GENERATOR:-} ]] && CMAKE_GENERATOR=${CMAKE_GENERATOR% Multi-Config}
  unset TMPDIR
  export LC_ALL=C
}

# Whether the machine code in the file $1 calls through a pointer that is an offset (chapter 01).
# A program with the static cuFFT in it would take minutes to disassemble, and cannot be linked
# without -rdc=true, so it is taken on trust.
has_relative_calls() {
  has_static_cufft "$1" && return 1
  cuobjdump -sass "$1" 2>/dev/null | grep -qE 'CALL\.REL[.A-Z]* U?R[0-9]'
}
has_static_cufft() { nm --defined-only "$1" 2>/dev/null | grep ' cufftXtSetCallback$' >/dev/null; }
