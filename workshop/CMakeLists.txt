add_executable(workshop_setup_check setup_check.cu)
target_link_libraries(workshop_setup_check PRIVATE cuda_function_passing::common)
build_before_tests(workshop_setup_check)
add_case(setup_check GPU SANITIZE memcheck)
add_case(setup_check_no_gpu)
add_case(driver_advice FULL)

# The chapters have probed every part by now. Having no GPU (status 77) is not a failure here.
get_property(report GLOBAL PROPERTY TUTORIAL_MISSING_REPORT)
if(NOT report)
  set(report "Parts:   all present\n")
endif()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/parts.txt" "${report}")
add_custom_target(
  setup_check
  COMMAND bash -c "cat parts.txt; \"$0\" || test $? = 77" $<TARGET_FILE:workshop_setup_check>
  USES_TERMINAL
  VERBATIM
)
