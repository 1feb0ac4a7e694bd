// Lets a test hold the compiler back, and see each launch. With the option --wrap=f, the linker
// sends every call of f to __wrap_f, and gives the name __real_f to the library's function.
#pragma once

#include <cuda_runtime.h>
#include <nvrtc.h>

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>

namespace watch {

// These are shared with the renderer's worker thread.
inline std::atomic<bool> compiler_is_held = false;
inline std::atomic<bool> compiler_fails = false;
inline std::atomic<int> compilations = 0;  // Counts one that is being held, too.

inline int queued = 0;  // The launches since the last wait for a stream.
inline std::function<void(const void* kernel, void** arguments)> after_launch;

// Asks until the answer is yes. It gives up after a minute, so that a test fails and never hangs.
inline bool eventually(const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return true;
}

}  // namespace watch

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

nvrtcResult __real_nvrtcCompileProgram(nvrtcProgram, int, const char* const*);
cudaError_t __real_cudaLaunchKernel(const void*, dim3, dim3, void**, std::size_t, cudaStream_t);
cudaError_t __real_cudaStreamSynchronize(cudaStream_t);

nvrtcResult __wrap_nvrtcCompileProgram(nvrtcProgram program, int count, const char* const* flags) {
  ++watch::compilations;
  watch::eventually([] { return !watch::compiler_is_held; });
  if (watch::compiler_fails) return NVRTC_ERROR_INTERNAL_ERROR;
  return __real_nvrtcCompileProgram(program, count, flags);
}

cudaError_t __wrap_cudaLaunchKernel(const void* kernel, dim3 blocks, dim3 threads, void** arguments,
                                    std::size_t shared_bytes, cudaStream_t stream) {
  const cudaError_t status =
      __real_cudaLaunchKernel(kernel, blocks, threads, arguments, shared_bytes, stream);
  ++watch::queued;
  if (watch::after_launch) watch::after_launch(kernel, arguments);
  return status;
}

cudaError_t __wrap_cudaStreamSynchronize(cudaStream_t stream) {
  watch::queued = 0;
  return __real_cudaStreamSynchronize(stream);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
