cmake_minimum_required(VERSION 3.25)
project(05_nvrtc LANGUAGES CXX)
include(../cmake/Chapter.cmake)

toolkit_has(has_nvrtc nvrtc)
if(has_nvrtc)
  add_image(05_pointers_image precompiled/pointers.cu)
  add_image(05_fast_image precompiled/fast.cu)
endif()

add_program(
  plain_nvrtc
  SOURCES plain_nvrtc.cpp
  NEEDS nvrtc
  TOUR "A kernel compiled while the program runs"
)
add_program(whole_kernel SOURCES whole_kernel.cpp NEEDS nvrtc)
add_program(headers SOURCES headers.cpp NEEDS nvrtc)
add_program(outputs HOST SOURCES outputs.cpp NEEDS nvrtc)
add_program(driver_api SOURCES driver_api.cpp NEEDS nvrtc)

add_case(
  pointer_to_nvrtc
  SOURCE broken/pointer_to_nvrtc.cu
  GPU
  UNDEFINED
  NEEDS nvrtc
  TOUR "An nvcc-built pointer in an NVRTC-built kernel"
)
add_case(pointer_from_nvrtc SOURCE broken/pointer_from_nvrtc.cu GPU UNDEFINED NEEDS nvrtc)
add_program(
  linked
  SOURCES linked.cpp
  LINK 05_pointers_image
  BUILD precompiled/pointers.cu
  NEEDS nvrtc
  TOUR "One link repairs both directions"
)

add_case(compile_only NEEDS nvrtc TOUR "Your own function, compiled and linked into a ready kernel")
add_program(
  main
  SOURCES main.cpp
  LINK 05_fast_image
  BUILD precompiled/fast.cu
  NEEDS nvrtc
  TOUR "The fast path"
)
add_program(
  inlining
  HOST
  SOURCES inlining.cpp
  LINK 05_fast_image
  BUILD precompiled/fast.cu
  NEEDS nvrtc
)
add_program(
  speed
  LINK 05_fast_image
  BUILD precompiled/fast.cu
  NEEDS nvrtc cub-transform
  VARIES "[0-9.]+ ms|ratio [0-9.]+"
)
add_case(no_call_remains NEEDS nvrtc cuobjdump nvdisasm)
add_case(
  settled_early
  BUILD precompiled/fast.cu
  SOURCE tests/settled_early.cpp
  NEEDS nvrtc cuobjdump nvdisasm
)
add_case(user_input GPU SANITIZE memcheck NEEDS nvrtc)
add_case(help NEEDS nvrtc)
add_case(bad_source NEEDS nvrtc)
add_case(bad_files FULL NEEDS nvrtc)
add_case(bad_options FULL NEEDS nvrtc)
add_case(saved_files FULL NEEDS nvrtc)

add_case(mangled_name SOURCE broken/mangled_name.cpp GPU NEEDS nvrtc)
add_case(newer_ptx SOURCE broken/newer_ptx.cpp GPU NEEDS nvrtc)
add_case(fixed_architecture SOURCE broken/fixed_architecture.cpp GPU NEEDS nvrtc)
add_case(wrong_prototype SOURCE broken/wrong_prototype.cpp GPU UNDEFINED NEEDS nvrtc)
add_case(link_errors SOURCE broken/link_errors.cpp NEEDS nvrtc)
add_case(linker_faults SOURCE broken/linker_faults.cpp NEEDS nvrtc)
add_case(
  sweep
  FULL
  BUILD precompiled/fast.cu precompiled/pointers.cu
  SOURCE tests/sweep.cpp
  GPU
  NEEDS nvrtc
)

add_exercise(NEEDS nvrtc)
add_case(
  solution_on_gpu
  FULL
  BUILD exercise/solution.cpp
  RUN "./solution --require-gpu"
  GPU
  CORRECT
  NEEDS nvrtc
)
