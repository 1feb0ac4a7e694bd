/// @file
/// A chain of steps that is written out as source, and compiled.
#pragma once

#include "jit.hpp"

// Each step is an expression for the new x. The source includes nothing, since parsing takes time.
inline std::string source_for(const std::vector<std::string>& steps) {
  std::string body;
  for (const std::string& step : steps) body += "x = " + step + "; ";
  return "__device__ __forceinline__ float op(float x, float b) { " + body + R"(return x; }
    extern "C" __global__ void chain(const float* a, const float* b, float* out, size_t n) {
      const size_t i = (size_t{blockIdx.x} * blockDim.x + threadIdx.x) * 4;
      if (i + 4 <= n) {
        const float4 x = *(const float4*)(a + i), y = *(const float4*)(b + i);
        *(float4*)(out + i) = float4{op(x.x, y.x), op(x.y, y.y), op(x.z, y.z), op(x.w, y.w)};
      } else {
        #pragma unroll 1
        for (size_t tail = i; tail < n; ++tail) out[tail] = op(a[tail], b[tail]);
      }
    })";
}

using fused_kernel = jit::kernel<void(const float* a, const float* b, float* out, std::size_t n)>;

inline fused_kernel fuse(const std::vector<std::string>& steps,
                         std::vector<std::string> options = {}) {
  options.push_back(jit::this_gpu());
  options.emplace_back("-minimal");  // Leaves out declarations that this kernel does not use.
  if (CUDART_VERSION >= 12090) options.emplace_back("--Ofast-compile=mid");  // Optimises less.
  const jit::library library(jit::program(source_for(steps), "chain.cu").compile(options).cubin());
  return library.kernel<void(const float*, const float*, float*, std::size_t)>("chain");
}

// The arrays must be aligned to 16 bytes.
inline void launch(const fused_kernel& kernel, const float* a, const float* b, float* out,
                   std::size_t n) {
  kernel.launch({tutorial::blocks_for((n + 3) / 4), tutorial::block_size}, a, b, out, n);
}
