// $ nvcc -std=c++17 -arch=native -rdc=true -I. tests/out_of_memory.cu -o out_of_memory
// $ ./out_of_memory
#include "attempt.hpp"
#include "verify.hpp"

__global__ void nothing() {}

int main() {
  return tutorial::run([] {
    attempt("a petabyte", [] { tutorial::device_buffer<char>(std::size_t{1} << 50); });
    attempt("a petabyte, asked for politely",
            [] { tutorial::require_free_memory(std::size_t{1} << 50); });
    attempt("the next launch is not blamed", [] {
      nothing<<<1, 1>>>();
      CUDA_CHECK_LAUNCH();
    });
  });
}
