// A kernel still runs where the driver cannot describe its parameters. The linker replaces two
// calls, so that this driver answers as version 525 would.
// $ nvcc -std=c++17 -I. tests/jit_old_driver.cpp -Xlinker --wrap=cudaDriverGetVersion,--wrap=cudaFuncGetParamInfo -lnvrtc -o jit_old_driver
// $ ./jit_old_driver
#include "jit.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" cudaError_t __wrap_cudaDriverGetVersion(int* version) {
  *version = 12000;
  return cudaSuccess;
}
extern "C" cudaError_t __wrap_cudaFuncGetParamInfo(const void*, std::size_t, std::size_t*,
                                                   std::size_t*) {
  return cudaErrorCallRequiresNewerDriver;
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

void test() {
  jit::program program(R"(extern "C" __global__ void twice(int x, int* out) { *out = 2 * x; })",
                       "test.cu");
  const jit::library library(program.compile({jit::this_gpu()}).cubin());
  tutorial::device_buffer<int> out(1);
  library.kernel<void(int, int*)>("twice").launch({1, 1}, 21, out.data());
  tutorial::expect("twice 21", out.to_host(), {42});
}

int main() { return tutorial::run(test); }
