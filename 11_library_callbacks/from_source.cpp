// A reduction whose operator arrives as source: a kernel of our own, round CUB's BlockReduce.
// $ nvcc -std=c++17 -I../common from_source.cpp -lnvrtc -o from_source
// $ ./from_source
#include <cmath>

#include "jit.hpp"

constexpr const char* kernel_source = R"(
#include <cub/block/block_reduce.cuh>
#include "op.cuh"

// Each block reduces its share of the input to one value.
extern "C" __global__ void reduce(const float* in, size_t n, float identity, float* out) {
  float mine = identity;
  for (size_t i = blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256) {
    mine = op(mine, in[i]);
  }
  const float all = cub::BlockReduce<float, 256>().Reduce(mine, [](float a, float b) {
    return op(a, b);
  });
  if (threadIdx.x == 0) out[blockIdx.x] = all;
})";
using reduce_signature = void(const float* in, std::size_t n, float identity, float* out);

// `op_source` defines __device__ float op(float a, float b).
jit::kernel<reduce_signature> compile_reduction(const std::string& op_source) {
  std::vector<std::string> options = jit::include_options();
  options.push_back(jit::this_gpu());
  jit::program program(kernel_source, "reduce.cu", {{"op.cuh", op_source}});
  return jit::library(program.compile(options).cubin()).kernel<reduce_signature>("reduce");
}

// The first launch leaves one value for each block, and the second reduces those.
float reduce(const jit::kernel<reduce_signature>& kernel, float identity, const float* in,
             std::size_t n) {
  constexpr unsigned blocks = 1024;
  tutorial::device_buffer<float> partial(blocks);
  tutorial::device_buffer<float> result(1);
  kernel.launch({blocks, 256}, in, n, identity, partial.data());
  kernel.launch({1, 256}, partial.data(), blocks, identity, result.data());
  return result.to_host()[0];
}

void lesson() {
  const auto kernel =
      compile_reduction("__device__ float op(float a, float b) { return fminf(a, b); }");
  const tutorial::device_buffer<float> data(std::vector<float>{3, -8, 12, 5, 9});
  tutorial::expect<float>("smallest", {reduce(kernel, INFINITY, data.data(), data.size())}, {-8});
}

int main() { return tutorial::run(lesson); }
