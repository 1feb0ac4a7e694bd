cmake_minimum_required(VERSION 3.25)
project(11_library_callbacks LANGUAGES CXX)
include(../cmake/Chapter.cmake)

add_case(
  function_name
  SOURCE broken/function_name.cu
  GPU
  UNDEFINED
  TOUR "A device function's name, given to CUB"
)
add_program(main TOUR "A reduction and a sort, chosen with std::visit")
add_program(by_pointer)
add_program(from_source SOURCES from_source.cpp NEEDS nvrtc)
add_case(sweep FULL SOURCE tests/sweep.cu GPU SANITIZE memcheck)
add_case(sweep_from_source FULL SOURCE tests/sweep_from_source.cpp GPU NEEDS nvrtc)

add_case(
  shared_cufft
  SOURCE broken/shared_cufft.cu
  GPU
  NEEDS cufft
  TOUR "A pointer callback, with the shared cuFFT"
)
add_program(fft_pointer NEEDS cufft-static TOUR "The same, with the static cuFFT")
add_case(wrong_precision SOURCE broken/wrong_precision.cu GPU UNDEFINED NEEDS cufft-static)
add_program(fft_lto SOURCES fft_lto.cpp NEEDS cufft nvrtc TOUR "Callbacks as LTO-IR")
add_case(wrong_precision_lto SOURCE broken/wrong_precision_lto.cpp GPU NEEDS cufft nvrtc)
add_program(spectrum_test FULL HOST SOURCES tests/spectrum_test.cpp)
add_case(cufft_failures FULL SOURCE tests/cufft_failures.cu GPU CORRECT NEEDS cufft nvrtc)

# Their large arrays would take minutes under compute-sanitizer, so they are cases and not programs.
set(times "( +[0-9]+[.][0-9]+)+$")
add_case(operator_times FULL SOURCE benchmarks/operators.cu GPU CORRECT VARIES ${times})
add_case(fft_times SOURCE benchmarks/fft.cu GPU CORRECT VARIES ${times} NEEDS cufft-static nvrtc)

add_exercise(GPU)
add_case(wrong_answers FULL SOURCE tests/wrong_answers.cpp GPU CORRECT)
