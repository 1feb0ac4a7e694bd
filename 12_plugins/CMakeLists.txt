cmake_minimum_required(VERSION 3.25)
project(12_plugins LANGUAGES CXX)
include(../cmake/Chapter.cmake)

toolkit_has(has_nvrtc nvrtc)
if(has_nvrtc)
  add_image(12_kernel_image kernel.cu contract.cuh)
endif()

add_case(
  exported_pointer
  SOURCE broken/exported_pointer.cu
  GPU
  UNDEFINED
  TOUR "A device pointer out of a plug-in"
)
add_case(
  own_kernel
  SOURCE own_kernel/application.cpp
  GPU
  CORRECT
  SANITIZE memcheck
  TOUR "Plug-ins that bring their kernels"
)
add_case(own_kernel_refusals)
add_case(silent_link SOURCE broken/silent_link.cpp NEEDS nvrtc)
add_program(
  main
  SOURCES main.cpp
  LINK 12_kernel_image
  BUILD kernel.cu
  NEEDS nvrtc
  TOUR "Plug-ins that are linked into the application's kernel"
)
add_case(refusals NEEDS nvrtc TOUR "Plug-ins that break the contract")
add_case(bad_input FULL NEEDS nvrtc)
add_case(bad_run FULL GPU NEEDS nvrtc)
add_case(python GPU CORRECT NEEDS nvrtc numba TOUR "A plug-in in Python")
add_case(python_refusals NEEDS nvrtc numba)
add_case(cache NEEDS nvrtc)
add_case(cache_test FULL SOURCE tests/cache_test.cpp CORRECT)
add_case(no_call_remains NEEDS nvrtc numba cuobjdump nvdisasm)
add_case(sweep FULL BUILD kernel.cu SOURCE tests/sweep.cpp GPU SANITIZE memcheck NEEDS nvrtc)
add_case(
  benchmark
  FULL
  BUILD kernel.cu
  SOURCE benchmark.cu
  GPU
  CORRECT
  VARIES " +[0-9]+[.][0-9]+"
  NEEDS nvrtc numba cub-transform
)

add_exercise(GPU NEEDS nvrtc)
