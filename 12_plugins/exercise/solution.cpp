// The solution of exercise 12. The lesson explains it.
// $ nvcc -std=c++17 -I../common exercise/solution.cpp -lnvrtc -lnvJitLink -o solution
// $ ./solution
#include "exercise.hpp"
#include "jit.hpp"

constexpr const char* contract = R"(
namespace pattern {
template <int Version, typename Result, typename... Parameters>
__device__ Result shade(Parameters...);
})";

constexpr const char* kernel_source = R"(
#include "pattern.cuh"
extern "C" __global__ void paint(const int* x, int* out, size_t n) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) out[i] = pattern::shade<2, int>(x[i], x[i] < 0);
})";

std::string link_pattern(const std::string& plugin) {
  jit::program kernel(kernel_source, "paint.cu", {{"pattern.cuh", contract}});
  kernel.compile({jit::this_gpu(), "-rdc=true", "-dlto"});
  return jit::link({{NVJITLINK_INPUT_LTOIR, kernel.lto_ir(), "the kernel"},
                    {NVJITLINK_INPUT_LTOIR, plugin, "the plug-in"}},
                   {jit::this_gpu()});
}

#include "check.hpp"
