# The three commands that a chapter's CMakeLists.txt is written in: add_program, add_case and
# add_exercise. CONTRIBUTING.md describes them.
include_guard(GLOBAL)

option(REQUIRE_GPU "Fail every test that would be skipped" OFF)
set(GPU_JOBS 1 CACHE STRING "How many tests may use the GPU at once")
if(NOT GPU_JOBS MATCHES "^[1-9][0-9]*$")
  message(FATAL_ERROR "GPU_JOBS must be a whole number from 1 up, not '${GPU_JOBS}'.")
endif()

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH TUTORIAL_ROOT)
foreach(folder IN ITEMS "${TUTORIAL_ROOT}" "${CMAKE_BINARY_DIR}")
  if(folder MATCHES "[][',$#:`]")
    message(
      FATAL_ERROR
      "The path ${folder} has the character ${CMAKE_MATCH_0} in it, which nvcc or CMake cannot "
      "take. Please rename or move the folder. Spaces and accents are fine."
    )
  endif()
endforeach()

include("${TUTORIAL_ROOT}/cmake/Toolkit.cmake")
include("${TUTORIAL_ROOT}/cmake/Library.cmake")
include("${TUTORIAL_ROOT}/cmake/BuildLine.cmake")
include("${TUTORIAL_ROOT}/cmake/BuildFlags.cmake")
include("${TUTORIAL_ROOT}/cmake/Suites.cmake")
include("${TUTORIAL_ROOT}/cmake/Cases.cmake")

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_STANDARD 17)
# The generator expression keeps a multi-config generator from adding a folder of its own.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}/bin>")
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra>"
    "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall,-Wextra>"
  )
endif()

# One test: runs commands, and compares what they print with tests/<case>.txt.
function(add_case case)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FULL" "TOUR;SANITIZE" "")
  chapter_targets(own) # A chapter has them even if this toolkit can build none of its programs.
  suite_for(suite ${ARGN})
  check_options(options ${arg_UNPARSED_ARGUMENTS})
  list(APPEND options --expect tests/${case}.txt)
  register_test("${suite}" ${case} ${options})
  if(arg_SANITIZE)
    check_options(sanitizer NEEDS compute-sanitizer)
    register_test(full ${case}_${arg_SANITIZE} ${options} ${sanitizer} --under ${arg_SANITIZE})
  endif()
  if(arg_TOUR)
    add_tour_step("${arg_TOUR}" ${case} ${options})
  endif()
endfunction()

# A correct program, with tests of its output, its use of memory and its own nvcc line.
function(add_program case)
  cmake_parse_arguments(
    PARSE_ARGV
    1
    arg
    "HOST;FULL;RELATIVE_CALLS"
    "TOUR;VARIES"
    "SOURCES;LINK;BUILD;NEEDS"
  )
  if(NOT arg_SOURCES)
    set(arg_SOURCES ${case}.cu)
  endif()
  list(GET arg_SOURCES 0 source)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME target)
  if(NOT case STREQUAL "main")
    string(REGEX REPLACE "_.*" "_${case}" target "${target}_")
  endif()

  set(shared ${arg_UNPARSED_ARGUMENTS} NEEDS ${arg_NEEDS})
  if(arg_VARIES)
    list(APPEND shared VARIES "${arg_VARIES}")
  endif()
  if(arg_RELATIVE_CALLS)
    list(APPEND shared RELATIVE_CALLS)
  endif()
  set(own CORRECT)
  if(NOT arg_HOST)
    list(APPEND own GPU SANITIZE memcheck)
  endif()
  if(arg_FULL)
    list(APPEND own FULL)
  endif()
  if(arg_TOUR)
    list(APPEND own TOUR "${arg_TOUR}")
  endif()
  last_command(run "${source}" "[.]/") # Refuses a source that never starts its program.
  commands_after_build(run "${source}")
  list(TRANSFORM run REPLACE "^[.]/[^ ]+" ${target})
  add_case(${case} ${shared} ${own} RUN ${run})
  check_options(options ${shared} BUILD ${arg_BUILD} SOURCE ${source})
  register_test(full ${case}_nvcc_line ${options} --gpu-optional --output-of tests/${case}.txt)
  if(case STREQUAL "main")
    check_options(options ${shared} RUN ${target})
    register_test(full no_gpu ${options} --output-of ../common/tests/no_gpu.txt)
  endif()

  foreach(part IN LISTS arg_NEEDS)
    toolkit_has(found ${part})
    if(NOT found)
      return()
    endif()
  endforeach()
  add_executable(${target} ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE cuda_function_passing::common ${arg_LINK})
  use_build_line(${target} ${source})
  if(arg_FULL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    add_dependencies(full_programs ${target})
  else()
    build_before_tests(${target})
  endif()
endfunction()

# The chapter's exercise: the learner's target exercise_<number>, and tests of both files.
function(add_exercise)
  cmake_parse_arguments(PARSE_ARGV 0 arg "UNDEFINED" "" "")
  set(shared ${arg_UNPARSED_ARGUMENTS}) # A learner's attempt is never excused as undefined.
  file(GLOB starter RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" exercise/starter.cu exercise/starter.cpp)
  string(REPLACE starter solution solution ${starter})
  set(sanitize "")
  if("GPU" IN_LIST shared)
    set(sanitize SANITIZE memcheck)
  endif()
  add_case(solution SOURCE ${solution} ${shared} CORRECT ${sanitize})
  add_case(starter SOURCE ${starter} ${ARGV} FULL)

  check_options(options SOURCE ${starter} ${shared})
  list(APPEND options --output-of tests/solution.txt --exercise)
  register_test(exercises exercise ${options}) # The learner's own work is in neither suite.
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME chapter)
  string(REGEX REPLACE "_.*" "" number ${chapter})
  append_words(EXERCISES "exercise " ${number} ${TUTORIAL_CHECK} ${chapter} exercise ${options})
  add_custom_target(
    exercise_${number}
    COMMAND ${TUTORIAL_CHECK} ${chapter} exercise ${options}
    COMMENT "Checking ${chapter}/${starter}"
    USES_TERMINAL
    VERBATIM
  )
endfunction()
