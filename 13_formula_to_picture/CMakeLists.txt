cmake_minimum_required(VERSION 3.25)
project(13_formula_to_picture LANGUAGES CXX)
include(../cmake/Chapter.cmake)

add_custom_command(
  OUTPUT texts.cpp
  COMMAND
    "${CMAKE_COMMAND}" -E env --modify "PATH=path_list_prepend:${TUTORIAL_NVCC_DIR}" bash
    "${CMAKE_CURRENT_SOURCE_DIR}/make_texts.sh" > texts.cpp
  DEPENDS make_texts.sh operations.cuh picture.cuh tape.cuh
  VERBATIM
)
add_library(13_texts STATIC texts.cpp)

add_case(
  visible_switch
  SOURCE broken/visible_switch.cu
  GPU
  VARIES "^[1-9][0-9]+"
  TOUR "The same arithmetic, interpreted and compiled"
)
add_case(invisible_switch GPU)
add_case(compile_only NEEDS nvrtc TOUR "A formula, as generated source")
add_program(main LINK 13_texts NEEDS nvrtc TOUR "One picture, by both tiers")
add_case(
  interactive
  GPU
  VARIES "(interpreted|compiled)$"
  NEEDS nvrtc
  TOUR "Interpret at once, and then switch"
)
add_case(saving FULL GPU NEEDS nvrtc)
add_case(typing FULL GPU NEEDS nvrtc)
add_case(benchmark FULL GPU VARIES "[0-9.]+$" NEEDS nvrtc)
add_case(help NEEDS nvrtc)
add_case(mistakes NEEDS nvrtc)
add_case(bad_options FULL NEEDS nvrtc)

add_case(texts FULL NEEDS nvrtc)
add_case(parser_test FULL SOURCE tests/parser_test.cu CORRECT)
add_case(worker_test FULL SOURCE tests/worker_test.cpp CORRECT)
add_case(output_test FULL SOURCE tests/output_test.cpp CORRECT)
add_case(tiers_test FULL SOURCE tests/tiers_test.cu GPU CORRECT NEEDS nvrtc)

add_exercise(GPU NEEDS nvrtc)
