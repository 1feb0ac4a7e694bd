# Hands the cases that chapters declare to CTest and to the tour. Both run them with check.sh.

set(TUTORIAL_SETTINGS "${CMAKE_BINARY_DIR}/settings.sh")
set(TUTORIAL_STEPS "${CMAKE_BINARY_DIR}/tour_steps.sh")
set(TUTORIAL_CHECK bash "${TUTORIAL_ROOT}/cmake/check.sh" "${TUTORIAL_SETTINGS}")

set(TUTORIAL_TOUR bash "${TUTORIAL_ROOT}/cmake/tour.sh" "${TUTORIAL_SETTINGS}" "${TUTORIAL_STEPS}")

add_custom_target(tour COMMAND ${TUTORIAL_TOUR} USES_TERMINAL VERBATIM)

# Sets `result` to the targets for the current chapter alone, such as tour_02 and test_02.
function(chapter_targets result)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME chapter)
  if(NOT chapter MATCHES "^([0-9][0-9])_")
    set(${result} "" PARENT_SCOPE)
    return()
  endif()
  set(number ${CMAKE_MATCH_1})
  if(NOT TARGET tour_${number})
    add_custom_target(tour_${number} COMMAND ${TUTORIAL_TOUR} ${number} USES_TERMINAL VERBATIM)
    add_suite_target(test_${number} -R ^${number}_)
  endif()
  set(${result} tour_${number} test_${number} PARENT_SCOPE)
endfunction()

# Has the tour and the suites build `program` before they start.
function(build_before_tests program)
  chapter_targets(own)
  foreach(target IN ITEMS tour test_lessons full_programs ${own})
    add_dependencies(${target} ${program})
  endforeach()
endfunction()

# Adds a line to the shell script SETTINGS, STEPS or EXERCISES: `start`, and then the remaining
# arguments, quoted so that each stays one word.
function(append_words script start)
  list(TRANSFORM ARGN REPLACE "'" "'\\\\''")
  list(JOIN ARGN "' '" words)
  set_property(GLOBAL APPEND_STRING PROPERTY TUTORIAL_${script}_TEXT "${start}'${words}'\n")
endfunction()

# Writes the scripts. That comes last, so an interrupted configure leaves the old ones whole.
function(write_scripts)
  get_property(missing GLOBAL PROPERTY TUTORIAL_MISSING_REASONS)
  list(JOIN missing "\n" missing)
  cmake_path(GET CMAKE_COMMAND PARENT_PATH cmake_dir)
  if(REQUIRE_GPU)
    append_words(SETTINGS require_gpu= yes)
  endif()
  append_words(SETTINGS gpu_jobs= "${GPU_JOBS}")
  append_words(SETTINGS missing_parts= "${missing}")
  append_words(SETTINGS work= "${CMAKE_BINARY_DIR}/transcripts")
  append_words(SETTINGS programs= "${CMAKE_BINARY_DIR}/bin")
  append_words(SETTINGS PATH=$PATH: "${cmake_dir}")
  append_words(SETTINGS nvcc_dir= "${TUTORIAL_NVCC_DIR}")
  append_words(SETTINGS PATH=$nvcc_dir:$PATH)
  if(CMAKE_CUDA_HOST_COMPILER)
    append_words(SETTINGS "export NVCC_CCBIN=" "${CMAKE_CUDA_HOST_COMPILER}")
  endif()
  foreach(script IN ITEMS SETTINGS STEPS)
    get_property(text GLOBAL PROPERTY TUTORIAL_${script}_TEXT)
    file(WRITE "${TUTORIAL_${script}}.new" "${text}")
    file(RENAME "${TUTORIAL_${script}}.new" "${TUTORIAL_${script}}")
  endforeach()
  get_property(exercises GLOBAL PROPERTY TUTORIAL_EXERCISES_TEXT)
  configure_file(
    "${TUTORIAL_ROOT}/cmake/check-exercise.in"
    "${CMAKE_BINARY_DIR}/check-exercise"
    @ONLY
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
  )
endfunction()
cmake_language(DEFER CALL write_scripts)

# Sets `result` to the options of check.sh for the remaining arguments, which are add_case()'s.
function(check_options result)
  set(flags GPU UNDEFINED CORRECT RELATIVE_CALLS)
  cmake_parse_arguments(PARSE_ARGV 1 arg "${flags}" "EDIT;SOURCE;VARIES" "BUILD;RUN;NEEDS")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  foreach(part IN LISTS arg_NEEDS)
    toolkit_has(found ${part}) # Tells the user, and the scripts, if it is missing.
  endforeach()

  set(options "")
  if(arg_EDIT)
    list(APPEND options --run "${arg_EDIT}")
  endif()
  foreach(
    keyword
    IN
    ITEMS BUILD SOURCE RUN VARIES NEEDS
  )
    string(TOLOWER --${keyword} option)
    foreach(value IN LISTS arg_${keyword})
      list(APPEND options ${option} "${value}")
    endforeach()
  endforeach()
  foreach(flag IN LISTS flags)
    if(arg_${flag})
      string(TOLOWER --${flag} option)
      string(REPLACE _ - option ${option})
      list(APPEND options ${option})
    endif()
  endforeach()
  set(${result} "${options}" PARENT_SCOPE)
endfunction()

# Sets `result` to "full" for a test that only the full suite has, or else to nothing. The remaining
# arguments are add_case()'s.
function(suite_for result)
  set(${result} "" PARENT_SCOPE)
  foreach(word IN ITEMS FULL ${TUTORIAL_EXTRA_PARTS})
    if(word IN_LIST ARGN)
      set(${result} full PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

function(add_tour_step caption case)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME chapter)
  append_words(STEPS "step " "${caption}" ${chapter} ${case} ${ARGN})
endfunction()
