# A program's flags are written once, on the "// $ " lines at the top of its source.
# These functions read them from there.

# Sets `result` to the list of the commands in `source`.
function(commands_in result source)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  execute_process(
    COMMAND bash "${TUTORIAL_ROOT}/cmake/commands.sh" "${source}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    OUTPUT_VARIABLE text
    OUTPUT_STRIP_TRAILING_WHITESPACE
  )
  string(REPLACE ";" "\\;" text "${text}")
  string(REPLACE "\n" ";" commands "${text}")
  set(${result} "${commands}" PARENT_SCOPE)
endfunction()

# Sets `result` to the last command in `source` that begins with the regular expression `start`.
function(last_command result source start)
  commands_in(commands "${source}")
  list(FILTER commands INCLUDE REGEX "^${start}")
  if(NOT commands)
    message(FATAL_ERROR "${source} needs \"// $ \" lines that build it with nvcc, and run it.")
  endif()
  list(POP_BACK commands command)
  set(${result} "${command}" PARENT_SCOPE)
endfunction()

# Sets `result` to the commands that follow the last nvcc line in `source`.
function(commands_after_build result source)
  commands_in(commands "${source}")
  set(following "")
  foreach(command IN LISTS commands)
    list(APPEND following "${command}")
    if(command MATCHES "^nvcc ")
      set(following "")
    endif()
  endforeach()
  set(${result} "${following}" PARENT_SCOPE)
endfunction()

# Runs the nvcc and bin2c lines of `source`, and makes the library `target` of the array that they
# write. nvcc's default architecture is its oldest, so nvJitLink can link that for any GPU.
# The remaining arguments are the headers that `source` includes.
function(add_image target source)
  find_program(TUTORIAL_BIN2C bin2c HINTS "${TUTORIAL_NVCC_DIR}" "${CUDAToolkit_BIN_DIR}" REQUIRED)
  last_command(compile ${source} "nvcc ")
  last_command(embed ${source} "bin2c ")
  separate_arguments(compile UNIX_COMMAND "${compile}")
  separate_arguments(embed UNIX_COMMAND "${embed}")
  list(REMOVE_ITEM compile nvcc ${source})
  list(REMOVE_ITEM embed bin2c)
  list(GET embed -1 array)
  add_custom_command(
    OUTPUT ${array}
    COMMAND
      ${TUTORIAL_NVCC} -Wno-deprecated-gpu-targets ${compile}
      "${CMAKE_CURRENT_SOURCE_DIR}/${source}"
    COMMAND "${TUTORIAL_BIN2C}" ${embed}
    DEPENDS ${source} ${ARGN}
    VERBATIM
  )
  add_library(${target} STATIC ${array})
endfunction()
