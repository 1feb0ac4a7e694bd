cmake_minimum_required(VERSION 3.25)
project(01_broken_host_pointer LANGUAGES CXX)
include(../cmake/Chapter.cmake)

add_case(declarator SOURCE broken/declarator.cu TOUR "A misplaced * does not compile")
add_case(
  host_address
  SOURCE broken/host_address.cu
  GPU
  UNDEFINED
  TOUR "With that mended, it compiles and faults"
)
# Before sm_70, the instruction for an absolute call is JMX.
add_case(
  declarator_mended
  EDIT "sed -i 's/T[*] op/T (*op)/' broken/declarator.cu"
  BUILD broken/declarator.cu
  RUN "cuobjdump -sass declarator | grep -E 'CALL.ABS|JMX' > /dev/null && echo 'an absolute call'"
  NEEDS cuobjdump nvdisasm
)
add_case(host_device_address SOURCE broken/host_device_address.cu GPU UNDEFINED)
add_case(null_pointer SOURCE broken/null_pointer.cu GPU UNDEFINED)
add_case(sticky_error SOURCE broken/sticky_error.cu GPU UNDEFINED)
add_case(unchecked SOURCE broken/unchecked.cu GPU UNDEFINED)
add_case(host_function SOURCE broken/host_function.cu)
add_case(device_function_on_host SOURCE broken/device_function_on_host.cu)
add_case(accepted)
add_case(sanitizer GPU UNDEFINED NEEDS compute-sanitizer)
add_case(debugger GPU UNDEFINED NEEDS cuda-gdb)
add_case(disassembly SOURCE call.cu NEEDS cuobjdump nvdisasm)

add_program(addresses TOUR "One function has two addresses")
add_case(addresses_without_rdc GPU)
add_program(main TOUR "The smallest thing that works")
add_case(sweep FULL SOURCE tests/sweep.cu GPU SANITIZE memcheck)

add_exercise(GPU)
