# The two test suites, and the targets that build and run them. The lessons suite is what a plain
# `ctest` runs. The full suite adds what only maintainers need, and is `ctest -C full`.
enable_testing()

# pixi's default toolkit lacks these, so a test that needs one belongs to the full suite.
set(TUTORIAL_EXTRA_PARTS compute-sanitizer cuda-gdb cufft-static)

# Adds a target that runs CTest, with the remaining arguments, and sums up by chapter.
function(add_suite_target target)
  add_custom_target(
    ${target}
    COMMAND bash "${TUTORIAL_ROOT}/cmake/suite.sh" "${CMAKE_CTEST_COMMAND}" ${ARGN}
    WORKING_DIRECTORY "${CMAKE_BINARY_DIR}"
    USES_TERMINAL
    VERBATIM
  )
endfunction()

# full_programs builds every program, also those that only the full suite runs.
add_custom_target(full_programs)
add_suite_target(test_lessons)
add_suite_target(test_full -C full)
add_dependencies(test_full full_programs)

# Adds the test <chapter>.<case>, which CTest sees only when it is given this configuration, or
# always if that is empty. The remaining arguments are options of check.sh.
function(register_test configuration case)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME chapter)
  set(labels host)
  if("--gpu" IN_LIST ARGN)
    set(labels gpu)
  endif()
  if("--expect" IN_LIST ARGN AND NOT "--under" IN_LIST ARGN)
    list(APPEND labels transcript) # What `ctest --preset record` runs.
  endif()
  string(REGEX REPLACE "^exercises$" exercise label "${configuration}")
  list(APPEND labels ${label})

  set(test ${chapter}.${case})
  set(command ${TUTORIAL_CHECK} ${chapter} ${case} ${ARGN})
  if(NOT configuration)
    # Without NAME and COMMAND, the test is there whichever configuration ctest is given, or none.
    add_test(${test} ${command})
    set_tests_properties(
      ${test}
      PROPERTIES LABELS "${labels}" SKIP_RETURN_CODE 77 TIMEOUT 1800
    )
    return()
  endif()

  # add_test(CONFIGURATIONS) would be lost on a multi-config generator, so CTest gets a script.
  list(JOIN command "]=] [=[" command)
  set(script "${CMAKE_CURRENT_BINARY_DIR}/${case}.test.cmake")
  file(
    WRITE "${script}"
    "if(CTEST_CONFIGURATION_TYPE STREQUAL [[${configuration}]])\n"
    "  add_test(${test} [=[${command}]=])\n"
    "  set_tests_properties(${test} PROPERTIES\n"
    "    LABELS [[${labels}]] SKIP_RETURN_CODE 77 TIMEOUT 1800)\n"
    "endif()\n"
  )
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${script}")
endfunction()
