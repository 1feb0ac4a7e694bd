# Turns CUDA on, picks the architecture, and finds out which optional parts the toolkit has.
include("${CMAKE_CURRENT_LIST_DIR}/Architecture.cmake")

if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
  find_program(CMAKE_CUDA_COMPILER nvcc PATHS ENV CUDA_PATH /usr/local/cuda PATH_SUFFIXES bin)
  if(NOT CMAKE_CUDA_COMPILER)
    message(
      FATAL_ERROR
      "nvcc was not found. Put CUDA 12.4 or later on the PATH, or use `pixi run tour`, "
      "which brings its own toolkit."
    )
  endif()
endif()

set(architectures_given "${CMAKE_CUDA_ARCHITECTURES}$ENV{CUDAARCHS}")
enable_language(CUDA)

if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12.4)
  message(
    FATAL_ERROR
    "${CMAKE_CUDA_COMPILER} is CUDA ${CMAKE_CUDA_COMPILER_VERSION}; the tutorial needs 12.4 or "
    "later. `pixi run tour` brings its own toolkit."
  )
endif()

if(architectures_given STREQUAL "")
  # enable_language has cached nvcc's own default, which must not outlive a refusal below.
  unset(CMAKE_CUDA_ARCHITECTURES CACHE)
  choose_architectures(
    architectures
    "${CMAKE_CUDA_COMPILER}"
    ${CMAKE_CUDA_COMPILER_VERSION}
    "${CMAKE_CUDA_ARCHITECTURES_NATIVE}"
  )
  set(CMAKE_CUDA_ARCHITECTURES "${architectures}" CACHE STRING "CUDA architectures")
endif()
message(STATUS "CUDA ${CMAKE_CUDA_COMPILER_VERSION}, architectures ${CMAKE_CUDA_ARCHITECTURES}")
cmake_path(GET CMAKE_CUDA_COMPILER PARENT_PATH TUTORIAL_NVCC_DIR)
set(TUTORIAL_NVCC "${CMAKE_CUDA_COMPILER}")
if(CMAKE_CUDA_HOST_COMPILER)
  list(APPEND TUTORIAL_NVCC "-ccbin=${CMAKE_CUDA_HOST_COMPILER}")
endif()

# Sets `result` to whether nvcc, given the remaining arguments, builds a program from `source`.
function(nvcc_builds result source)
  set(probe "${CMAKE_BINARY_DIR}/CMakeFiles/probe")
  file(WRITE "${probe}.cu" "${source}\n__global__ void kernel() {}\nint main() {}\n")
  execute_process(
    COMMAND ${TUTORIAL_NVCC} ${ARGN} "${probe}.cu" -o "${probe}"
    RESULT_VARIABLE status
    OUTPUT_QUIET
    ERROR_QUIET
  )
  string(COMPARE EQUAL "${status}" 0 built)
  set(${result} ${built} PARENT_SCOPE)
endfunction()

# Sets `result` to whether the remaining arguments are all among the toolkit's headers and libraries.
function(toolkit_files_exist result)
  set(${result} TRUE PARENT_SCOPE)
  foreach(name IN LISTS ARGN)
    unset(path)
    find_file(
      path
      ${name}
      PATHS ${CUDAToolkit_INCLUDE_DIRS} ${CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES}
      NO_DEFAULT_PATH
      NO_CACHE
    )
    if(NOT path)
      set(${result} FALSE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Sets `result` to whether the toolkit has `part`. Only a yes is cached, so that a part installed
# later is found by the next configure.
function(toolkit_has result part)
  get_property(missing GLOBAL PROPERTY TUTORIAL_MISSING_PARTS)
  if(TUTORIAL_HAS_${part} OR part IN_LIST missing)
    set(${result} "${TUTORIAL_HAS_${part}}" PARENT_SCOPE)
    return()
  endif()

  set(remedy "Install NVIDIA's full CUDA Toolkit, or use `pixi run test`.")
  set(since "")
  unset(found)
  if(part STREQUAL "nvfunctional")
    set(what "the header <nvfunctional>")
    nvcc_builds(found "#include <nvfunctional>" -E)
  elseif(part STREQUAL "cub-transform")
    set(what "cub::DeviceTransform")
    set(since 12.9)
  elseif(part STREQUAL "variant")
    set(what "the header <cuda/std/variant>")
    set(since 12.6)
  elseif(part STREQUAL "lambda-return-type")
    set(what "support in libcu++ for the trailing return type of a device lambda")
    set(since 12.6)
  elseif(part STREQUAL "template-stub")
    set(what "the flag -static-global-template-stub")
    set(since 12.8)
  elseif(part STREQUAL "dlto")
    set(what "device link-time optimisation (nvcc -dlto)")
    nvcc_builds(found "" -rdc=true -dlto -arch=sm_75)
  elseif(part STREQUAL "nvrtc" AND CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12.8)
    set(what "cudaLibraryLoadData (for code that is compiled at run time)")
    set(since 12.8)
  elseif(part STREQUAL "nvrtc")
    set(what "NVRTC or nvJitLink")
    toolkit_files_exist(found nvrtc.h nvJitLink.h libnvrtc.so libnvJitLink.so)
  elseif(part STREQUAL "cufft")
    set(what "cuFFT")
    toolkit_files_exist(found cufftXt.h libcufft.so)
  elseif(part STREQUAL "cufft-static")
    set(what "the static cuFFT library")
    set(remedy "Install NVIDIA's full CUDA Toolkit, or use `pixi run -e cuda12 tour`.")
    toolkit_files_exist(found cufftXt.h libcufft_static.a libculibos.a)
  elseif(part STREQUAL "numba")
    set(what "the Python package Numba")
    set(remedy "Install numba-cuda for the python3 on the PATH, or use `pixi run test`.")
    # Importing it takes seconds, so that is left to the tests that use it.
    execute_process(
      COMMAND python3 -c "import importlib.util as u; assert u.find_spec('numba')"
      RESULT_VARIABLE status
      OUTPUT_QUIET
      ERROR_QUIET
    )
    string(COMPARE EQUAL "${status}" 0 found)
  elseif(part MATCHES "^(cuobjdump|nvdisasm|compute-sanitizer|cuda-gdb)$")
    set(what "${part}")
    find_program(found ${part} HINTS "${TUTORIAL_NVCC_DIR}" NO_CMAKE_SYSTEM_PATH NO_CACHE)
    if(part STREQUAL "compute-sanitizer")
      set(remedy "Install NVIDIA's full CUDA Toolkit, or use `pixi run -e cuda12 test-full`.")
    elseif(part STREQUAL "cuda-gdb")
      set(remedy "It comes with NVIDIA's full CUDA Toolkit.")
    endif()
  else()
    message(FATAL_ERROR "Unknown toolkit part '${part}'")
  endif()

  if(found OR (since AND CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL since))
    set(TUTORIAL_HAS_${part} TRUE CACHE INTERNAL "")
  else()
    set_property(GLOBAL APPEND PROPERTY TUTORIAL_MISSING_PARTS ${part})
    set(reason "this toolkit lacks ${what}")
    if(since)
      string(APPEND reason ", which needs CUDA ${since} or later")
      set(remedy "It needs CUDA ${since} or later, as in `pixi run test`.")
    endif()
    set_property(GLOBAL APPEND PROPERTY TUTORIAL_MISSING_REASONS "${part}: ${reason}")
    set(advice "This toolkit lacks ${what}, so what needs it is left out. ${remedy}")
    set_property(GLOBAL APPEND_STRING PROPERTY TUTORIAL_MISSING_REPORT "Missing: ${advice}\n")
    message(STATUS "${advice}")
  endif()
  set(${result} "${TUTORIAL_HAS_${part}}" PARENT_SCOPE)
endfunction()
