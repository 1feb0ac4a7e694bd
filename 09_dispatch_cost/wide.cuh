/// @file
/// A kernel that calls a pointer for each element, and reads memory 16 bytes at a time.
#pragma once

#include "tutorial.hpp"

using binary_op = float (*)(float, float);

// The arrays must be aligned to 16 bytes. Those from cudaMalloc are; `a + 1` is not.
static __global__ void wide_map(binary_op op, const float* a, const float* b, float* out,
                                std::size_t n) {
  const std::size_t i = (std::size_t{blockIdx.x} * blockDim.x + threadIdx.x) * 4;
  if (i + 4 <= n) {
    const float4 x = *reinterpret_cast<const float4*>(a + i);
    const float4 y = *reinterpret_cast<const float4*>(b + i);
    *reinterpret_cast<float4*>(out + i) = {op(x.x, y.x), op(x.y, y.y), op(x.z, y.z), op(x.w, y.w)};
  } else {
    for (std::size_t tail = i; tail < n; ++tail) out[tail] = op(a[tail], b[tail]);
  }
}

static inline void launch(binary_op op, const float* a, const float* b, float* out, std::size_t n) {
  wide_map<<<tutorial::blocks_for((n + 3) / 4), tutorial::block_size>>>(op, a, b, out, n);
  CUDA_CHECK(cudaGetLastError());
}
