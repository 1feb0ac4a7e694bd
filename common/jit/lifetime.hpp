/// @file
/// Decides when loaded code is unloaded.
///
/// `cudaLibraryUnload` waits for every kernel on the device, related or not, and holds up other
/// threads' launches meanwhile. That is too much for a destructor to do. So code that nothing
/// refers to any more is only put on a list. The next load, which has to wait for the device in any
/// case, unloads it, and so does jit::unload_dropped(). Dropped code therefore never piles up.
///
/// **Threads and captures.** Any thread may call jit::unload_dropped(), and it spoils no capture.
///
/// The driver's wait is what keeps running code loaded. We have observed it with driver 580 on one
/// GPU, and NVIDIA does not document it. With several GPUs, wait for the others yourself.
///
/// Before you `dlclose` a shared library that uses these headers, have it destroy the graphs that
/// captured its launches, and then call jit::unload_dropped().
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "../tutorial.hpp"

#if CUDART_VERSION < 12080
#error "jit.hpp needs CUDA 12.8 or later, for cudaLibraryLoadData"
#endif

namespace jit {

/// @cond INTERNAL
namespace detail {

class dropped_libraries {
 public:
  // The list is never destroyed, so a static variable may still drop its library at exit.
  static dropped_libraries& instance() {
    static auto* const list = new dropped_libraries;
    return *list;
  }

  void add(cudaLibrary_t handle) {
    const std::lock_guard lock(mutex_);
    handles_.push_back(handle);
  }

  std::vector<cudaLibrary_t> take_all() {
    const std::lock_guard lock(mutex_);
    return std::exchange(handles_, {});
  }

 private:
  std::mutex mutex_;
  std::vector<cudaLibrary_t> handles_;
};

// A launch into a stream that is being captured runs later, whenever the graph is launched. So the
// graph gets a share in the code, as a CUDA user object, which its instances and clones inherit.
static inline void share_with_capture(const std::shared_ptr<const void>& code,
                                      cudaStream_t stream) {
  cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
  cudaGraph_t graph = nullptr;
  CUDA_CHECK(cudaStreamGetCaptureInfo(stream, &status, nullptr, &graph));
  if (status != cudaStreamCaptureStatusActive) return;

  using share = std::shared_ptr<const void>;
  const cudaHostFn_t release = [](void* kept) { delete static_cast<share*>(kept); };
  cudaUserObject_t object = nullptr;
  CUDA_CHECK(
      cudaUserObjectCreate(&object, new share(code), release, 1, cudaUserObjectNoDestructorSync));
  CUDA_CHECK(cudaGraphRetainUserObject(graph, object, 1, cudaGraphUserObjectMove));
}

}  // namespace detail
/// @endcond

/// Unloads the code that no library, kernel or captured graph refers to any more. If there is any,
/// this waits for the device. Each load calls it, so you need it only to get the memory back
/// sooner.
static inline void unload_dropped() {
  const std::vector<cudaLibrary_t> handles = detail::dropped_libraries::instance().take_all();
  if (handles.empty()) return;

  // In its usual mode, a thread that unloads would spoil any capture that is under way.
  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  CUDA_CHECK(cudaThreadExchangeStreamCaptureMode(&mode));
  for (cudaLibrary_t handle : handles) {
    // A failure is cleared, so that no later launch is blamed for it.
    if (cudaLibraryUnload(handle) != cudaSuccess) cudaGetLastError();
  }
  CUDA_CHECK(cudaThreadExchangeStreamCaptureMode(&mode));
}

}  // namespace jit
