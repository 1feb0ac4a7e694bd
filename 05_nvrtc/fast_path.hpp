/// @file
/// The fast path: a user's function, inlined at run time into the kernel in precompiled/fast.cu.
#pragma once

#include <cstdint>

#include "jit.hpp"
#include "user_source.hpp"

extern "C" std::uint64_t fast_image[];
extern "C" std::uint32_t fast_imageLength;  // NOLINT(readability-identifier-naming)

/// Compiles the user's source together with the function that the kernel calls.
/// @throws jit::compile_error if the source is wrong, or its `op` is absent or of another type.
inline jit::program compile_op(const user_source& user, std::vector<std::string> options) {
  // The linker would accept a wrong return type, so the compiler checks: the cast needs an exact
  // match. Coming last, the adapter leaves the user's line numbers alone.
  constexpr const char* adapter = R"(

#line 1 "signature check"
extern "C" __device__ float linked_op(float linked_a, float linked_b) {
  return static_cast<float (*)(float, float)>(op)(linked_a, linked_b);
})";
  for (const std::string& option : jit::include_options()) options.push_back(option);
  options.emplace_back("-rdc=true");
  // These warnings mean wrong code: a missing return value, and an unused one, as in `a * 0,5`.
  options.emplace_back("--diag-error=117,940,174");

  jit::program program(user.text + adapter, user.name);
  try {
    program.compile(options);
  } catch (const jit::compile_error& error) {
    jit::program(user.text, user.name).compile(options);  // Throws if the fault is in their text.
    throw jit::compile_error(user.name + " must define __device__ float op(float a, float b). " +
                             error.what());
  }
  return program;
}

/// Returns a cubin for @p arch (such as "-arch=sm_90") in which the user's function is inlined.
inline std::string build_fast_path(const user_source& user, const std::string& arch) {
  const jit::program compiled = compile_op(user, {arch, "-dlto"});
  if (!compiled.log().empty()) std::fprintf(stderr, "%s\n", compiled.log().c_str());
  return jit::link({jit::fatbin(fast_image, fast_imageLength),
                    {NVJITLINK_INPUT_LTOIR, compiled.lto_ir(), user.name}},
                   {arch});
}

using fast_signature = void(const float* a, const float* b, float* out, std::size_t n);

/// Loads a cubin from build_fast_path().
inline jit::kernel<fast_signature> load_fast_path(const std::string& cubin) {
  return jit::library(cubin).kernel<fast_signature>("fast_apply");
}

/// Queues `out[i] = op(a[i], b[i])`. The arrays must be aligned to 16 bytes, as cudaMalloc's are.
inline void launch_fast(const jit::kernel<fast_signature>& kernel, const float* a, const float* b,
                        float* out, std::size_t n, cudaStream_t stream = nullptr) {
  const unsigned blocks = tutorial::blocks_for((n + 3) / 4);  // Each thread takes four elements.
  kernel.launch({blocks, tutorial::block_size, 0, stream}, a, b, out, n);
}
