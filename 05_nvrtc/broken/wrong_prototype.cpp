// WRONG ON PURPOSE: caller and callee disagree on the return type, and the link lets it pass.
// $ nvcc -std=c++17 -I../common broken/wrong_prototype.cpp -lnvrtc -lnvJitLink -o wrong_prototype
// $ ./wrong_prototype
#include "jit.hpp"

constexpr const char* caller = R"(
__device__ float op(float a, float b);
extern "C" __global__ void call(float* out) { *out = op(2, 10); })";
constexpr const char* callee = "__device__ int op(float a, float b) { return a + b; }";  // WRONG

void lesson() {
  const std::string arch = jit::this_gpu();
  const auto ir = [&](const char* source) {
    return jit::program(source, "part.cu").compile({arch, "-rdc=true", "-dlto"}).lto_ir();
  };
  const jit::library library(jit::link({{NVJITLINK_INPUT_LTOIR, ir(caller), "caller"},
                                        {NVJITLINK_INPUT_LTOIR, ir(callee), "callee"}},
                                       {arch}));

  tutorial::device_buffer<float> out(std::vector<float>{0});
  library.kernel<void(float*)>("call").launch({1, 1}, out.data());
  CUDA_CHECK_LAUNCH();
  const float sum = out.to_host()[0];
  if (sum != 12) throw std::runtime_error("no CUDA error, and 2 + 10 = " + std::to_string(sum));
  std::puts("2 + 10 = 12");
}

int main() { return tutorial::run(lesson); }
