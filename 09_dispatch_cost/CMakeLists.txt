cmake_minimum_required(VERSION 3.25)
project(09_dispatch_cost LANGUAGES CXX)
include(../cmake/Chapter.cmake)

add_program(plain)
add_program(wide)
add_program(packed)
add_program(batched)
add_program(fused SOURCES fused.cpp NEEDS nvrtc)
add_program(grouped)

# The methods are built with the flags of bench/main.cpp's nvcc line. -fmad=false makes every method give
# the CPU's bits. There is no -rdc=true: each method is a device program of its own, so that one
# method's address-taken functions cannot raise another's register count.
toolkit_has(has_nvrtc nvrtc)
if(has_nvrtc)
  file(GLOB sources CONFIGURE_DEPENDS bench/*.cu bench/*/*.cu)
  add_library(dispatch_methods STATIC ${sources})
  target_link_libraries(dispatch_methods PRIVATE cuda_function_passing::common)
  use_build_line(dispatch_methods bench/main.cpp)
endif()

add_program(main SOURCES bench/main.cpp LINK dispatch_methods RELATIVE_CALLS NEEDS nvrtc)
# The length follows the free memory, and everything after a method's name is measured.
add_case(
  table
  GPU
  VARIES "[0-9]{7,} elements| +[0-9.]+ +[0-9.]+%.*"
  NEEDS nvrtc nvfunctional cub-transform
  TOUR "Every method, checked and then timed"
)
add_case(own_chain GPU NEEDS nvrtc)
add_case(too_large FULL GPU NEEDS nvrtc)
add_case(help NEEDS nvrtc)
add_case(bad_options FULL NEEDS nvrtc)
add_program(
  edge_cases
  FULL
  SOURCES tests/edge_cases.cpp
  LINK dispatch_methods
  RELATIVE_CALLS
  NEEDS nvrtc
)
add_case(grouped_small FULL GPU SANITIZE racecheck NEEDS nvrtc)
add_case(large FULL GPU NEEDS nvrtc)
add_case(generated_code TOUR "The batched kernel has no call, and keeps its values in registers")

add_exercise(GPU)
