cmake_minimum_required(VERSION 3.25)
project(04_separate_compilation LANGUAGES CXX)
include(../cmake/Chapter.cmake)

# A static library of relocatable device code. The program that uses it does the device link.
add_library(calculator_static STATIC calculator.cu operations.cu)
set_target_properties(calculator_static PROPERTIES CUDA_SEPARABLE_COMPILATION ON)

# The same library with its device link done, for a program that has no CUDA code of its own.
add_library(calculator_resolved STATIC calculator.cu operations.cu)
set_target_properties(
  calculator_resolved
  PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON
)

# A shared library always does its own device link, so the kernel goes in with the functions.
add_library(calculator_shared SHARED calculator.cu operations.cu)
set_target_properties(calculator_shared PROPERTIES CUDA_SEPARABLE_COMPILATION ON)

foreach(library IN ITEMS calculator_static calculator_resolved calculator_shared)
  target_link_libraries(${library} PRIVATE cuda_function_passing::common)
endforeach()

add_case(no_rdc TOUR "A function from another file, with the default build")
add_case(linkage SOURCE broken/linkage.cu TOUR "With -rdc=true, but with mismatched linkage")
add_case(in_cmake)
add_case(
  other_file
  SOURCE broken/other_file.cu
  RELATIVE_CALLS
  GPU
  UNDEFINED
  TOUR "Two device programs in one executable"
)

add_program(main LINK calculator_static TOUR "The registry, in one device link")
add_program(host_only SOURCES host_only.cpp LINK calculator_resolved)
add_program(shared SOURCES shared.cpp LINK calculator_shared)
add_program(registry_test FULL HOST SOURCES tests/registry_test.cpp)

add_case(unresolved_extern)
add_case(no_device_link)
add_case(linked_too_early)
add_case(linked_twice)
add_case(defined_twice)
add_case(shared_device_function)
add_case(shared_pointer SOURCE broken/shared_pointer.cu GPU UNDEFINED)

add_case(
  merged_launcher
  SOURCE broken/merged_launcher.cu
  GPU
  UNDEFINED
  TOUR "An inline function launches another file's kernel"
)
add_case(
  merged_launcher_fixed
  EDIT "sed -i 's/^inline /static /' broken/merged_launcher.cuh"
  SOURCE broken/merged_launcher.cu
  GPU
  SANITIZE memcheck
)
add_case(merged_symbols)
add_case(merged_is_noticed FULL)

add_program(direct SOURCES direct.cu operations.cu NEEDS dlto)
add_case(dlto NEEDS dlto cuobjdump nvdisasm)

add_case(registers SOURCE broken/registers.cu)
add_case(registers_fixed)
add_case(stack_warning BUILD broken/stack.cu)
add_case(stack_overflow SOURCE broken/stack.cu GPU UNDEFINED)
add_case(stack_fixed SOURCE stack.cu GPU SANITIZE memcheck)
add_case(sweep FULL SOURCE tests/sweep.cu GPU SANITIZE memcheck)

add_exercise()
