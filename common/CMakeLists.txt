# The shared headers are no lesson, so all of these tests belong to the full suite.
add_program(host_test FULL HOST SOURCES tests/host_test.cpp)
add_program(device_test FULL SOURCES tests/device_test.cu)
add_case(out_of_memory FULL SOURCE tests/out_of_memory.cu GPU VARIES "found [0-9]+ MiB")
add_case(max_macro FULL SOURCE tests/max_macro.cpp)

add_case(jit_host_test FULL SOURCE tests/jit_host_test.cpp NEEDS nvrtc)
add_case(jit_refused FULL SOURCE tests/jit_refused.cpp NEEDS nvrtc)
add_case(jit_device_test FULL SOURCE tests/jit_device_test.cu GPU SANITIZE memcheck NEEDS nvrtc)
add_case(
  jit_device_refusals
  FULL
  BUILD tests/jit_device_test.cu
  RUN "./jit_device_test refusals"
  GPU
  NEEDS nvrtc
)
add_case(jit_application_test FULL SOURCE tests/jit_application_test.cpp CORRECT NEEDS nvrtc)
add_case(jit_beside_cufft FULL SOURCE tests/jit_beside_cufft.cpp GPU CORRECT NEEDS nvrtc cufft)
add_case(jit_lifetime_test FULL SOURCE tests/jit_lifetime_test.cu GPU CORRECT NEEDS nvrtc)
add_case(jit_old_driver FULL SOURCE tests/jit_old_driver.cpp GPU CORRECT NEEDS nvrtc)

# Tests that span the chapters.
add_case(two_files_symbols FULL NEEDS nvfunctional)
add_case(two_files FULL GPU NEEDS nvfunctional)
add_case(absolute_calls FULL NEEDS cuobjdump nvdisasm nvrtc)

# Tests of the tests.
add_case(judge FULL)
add_case(summary FULL)
add_case(build_flags FULL NEEDS cufft)
add_case(quoted FULL)
