cmake_minimum_required(VERSION 3.25)
project(07_functors_and_lambdas LANGUAGES CXX)
include(../cmake/Chapter.cmake)

add_case(host_lambda SOURCE broken/host_lambda.cu TOUR "An ordinary lambda")
add_case(
  captured_this
  SOURCE broken/captured_this.cu
  GPU
  UNDEFINED
  TOUR "A lambda that captures this"
)
add_program(main TOUR "A functor and a lambda, by value")
add_program(shortest)
add_program(libraries NEEDS cub-transform)
add_program(member)
add_program(visit TOUR "A run-time choice, turned into a compile-time one")
add_case(inlined)
add_case(missing_flag)
add_case(sweep FULL SOURCE tests/sweep.cu GPU SANITIZE memcheck)

# The traps that the compiler catches.
add_case(by_reference SOURCE broken/by_reference.cu)
add_case(in_constructor SOURCE broken/in_constructor.cu)
add_case(in_private_method SOURCE broken/in_private_method.cu)
add_case(in_test_body SOURCE broken/in_test_body.cu)
add_case(in_auto_function SOURCE broken/in_auto_function.cu)
add_case(return_type SOURCE broken/return_type.cu NEEDS lambda-return-type)
add_case(host_functor SOURCE broken/host_functor.cu)
add_case(local_functor SOURCE broken/local_functor.cu)
add_case(std_function SOURCE broken/std_function.cu)
add_case(this_warning)

# The traps that it lets through.
add_case(member_pointer SOURCE broken/member_pointer.cu GPU UNDEFINED)
add_case(functor_reference SOURCE broken/functor_reference.cu GPU UNDEFINED)
add_case(arch_capture SOURCE broken/arch_capture.cu GPU UNDEFINED)
add_case(arch_lambda SOURCE broken/arch_lambda.cu GPU UNDEFINED)
add_case(placeholder_type SOURCE broken/placeholder_type.cu GPU UNDEFINED)
add_case(sanitizer GPU UNDEFINED NEEDS compute-sanitizer)
add_case(debugger GPU UNDEFINED NEEDS cuda-gdb)

add_program(fixed_captures SOURCES fixed/captures.cu)
add_program(fixed_enclosing_function SOURCES fixed/enclosing_function.cu)
add_program(fixed_return_type SOURCES fixed/return_type.cu NEEDS lambda-return-type)
add_program(fixed_functors SOURCES fixed/functors.cu)
add_program(fixed_arch SOURCES fixed/arch.cu)

add_exercise(GPU)
