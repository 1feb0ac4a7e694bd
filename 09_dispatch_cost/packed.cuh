/// @file
/// A chain of steps in which each call through a pointer serves four elements.
#pragma once

#include "tutorial.hpp"

// Turns any function of one element into a function of four, with the first inlined in it.
template <float (*Step)(float, float)>
__device__ float4 on_four(float4 x, float4 b) {
  return {Step(x.x, b.x), Step(x.y, b.y), Step(x.z, b.z), Step(x.w, b.w)};
}
using packed_op = float4 (*)(float4, float4);

// The arrays must be aligned to 16 bytes.
static __global__ void packed_chain(const packed_op* steps, int count, const float* a,
                                    const float* b, float* out, std::size_t n) {
  const std::size_t i = (std::size_t{blockIdx.x} * blockDim.x + threadIdx.x) * 4;
  if (i + 4 <= n) {
    float4 x = *reinterpret_cast<const float4*>(a + i);
    const float4 y = *reinterpret_cast<const float4*>(b + i);
    for (int step = 0; step < count; ++step) x = steps[step](x, y);
    *reinterpret_cast<float4*>(out + i) = x;
    return;
  }
  for (std::size_t tail = i; tail < n; ++tail) {  // The last few elements go one at a time.
    float4 x{a[tail], a[tail], a[tail], a[tail]};
    const float4 y{b[tail], b[tail], b[tail], b[tail]};
    for (int step = 0; step < count; ++step) x = steps[step](x, y);
    out[tail] = x.x;
  }
}

static inline void launch(const packed_op* steps, int count, const float* a, const float* b,
                          float* out, std::size_t n) {
  const unsigned blocks = tutorial::blocks_for((n + 3) / 4);
  packed_chain<<<blocks, tutorial::block_size>>>(steps, count, a, b, out, n);
  CUDA_CHECK(cudaGetLastError());
}
