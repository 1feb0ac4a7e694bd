/// @file
/// A chain of steps in which one switch serves 16 elements.
#pragma once

#include <cstdint>

#include "tutorial.hpp"

constexpr int batch = 16;

// The loop is inside each case. The other way round, every element would make the choice again.
struct arithmetic {
  enum : std::uint8_t { add, sub, mul, rsub, min, max };
  __device__ static void apply(int step, float (&x)[batch], const float (&b)[batch]) {
    switch (step) {
      case add:
        for (int k = 0; k < batch; ++k) x[k] = x[k] + b[k];
        break;
      case sub:
        for (int k = 0; k < batch; ++k) x[k] = x[k] - b[k];
        break;
      case mul:
        for (int k = 0; k < batch; ++k) x[k] = x[k] * b[k];
        break;
      case rsub:
        for (int k = 0; k < batch; ++k) x[k] = b[k] - x[k];
        break;
      case min:
        for (int k = 0; k < batch; ++k) x[k] = fminf(x[k], b[k]);
        break;
      case max:
        for (int k = 0; k < batch; ++k) x[k] = fmaxf(x[k], b[k]);
        break;
      default:
        break;
    }
  }
};

template <typename Steps>
static __global__ void batched_chain(const std::uint8_t* steps, int count, const float* a,
                                     const float* b, float* out, std::size_t n) {
  // A thread's elements lie a block's width apart, so that neighbours read neighbouring addresses.
  const std::size_t first = std::size_t{blockIdx.x} * tutorial::block_size * batch + threadIdx.x;
  float x[batch];
  float y[batch];
  for (int k = 0; k < batch; ++k) {
    const std::size_t i = first + k * tutorial::block_size;
    x[k] = i < n ? a[i] : 0;
    y[k] = i < n ? b[i] : 0;
  }
  for (int step = 0; step < count; ++step) Steps::apply(steps[step], x, y);
  for (int k = 0; k < batch; ++k) {
    const std::size_t i = first + k * tutorial::block_size;
    if (i < n) out[i] = x[k];
  }
}

template <typename Steps>
static void launch(const std::uint8_t* steps, int count, const float* a, const float* b, float* out,
                   std::size_t n) {
  const unsigned blocks = tutorial::blocks_for((n + batch - 1) / batch);
  batched_chain<Steps><<<blocks, tutorial::block_size>>>(steps, count, a, b, out, n);
  CUDA_CHECK(cudaGetLastError());
}
