/// @file
/// Loads compiled device code, and launches its kernels. Needs a GPU.
///
/// **Threads and captures.** Threads may share a library or a kernel, and nothing here but
/// jit::library::read() disturbs a stream capture, in any mode.
/// - Loading a library, and finding its first kernel, wait for all the work on the device.
/// - A launch waits for nothing. If it is captured, the graph keeps the code loaded.
/// - Dropping a library or a kernel makes no CUDA call, so it never waits. See lifetime.hpp.
#pragma once

#include <memory>
#include <string>
#include <type_traits>

#include "../tutorial.hpp"
#include "lifetime.hpp"
#include "signature.hpp"

namespace jit {

/// The number of the current GPU's architecture, such as 90.
inline int architecture() {
  int device = 0;
  int major = 0;
  int minor = 0;
  CUDA_CHECK(cudaGetDevice(&device));
  CUDA_CHECK(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device));
  CUDA_CHECK(cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device));
  return 10 * major + minor;
}

/// The option that selects the current GPU, such as "-arch=sm_90".
inline std::string this_gpu() { return "-arch=sm_" + std::to_string(architecture()); }

/// The four things that go between `<<<` and `>>>`, in the same order.
struct launch_config {
  dim3 blocks;                    ///< The size of the grid.
  dim3 threads;                   ///< The size of a block.
  std::size_t shared_bytes = 0;   ///< Dynamic shared memory for each block.
  cudaStream_t stream = nullptr;  ///< Where the launch is queued.
};

/// Declared for any type, and defined only for a signature such as `void(float*, int)`.
template <typename Signature>
class kernel;

/// A kernel from library::kernel(). It keeps its code loaded, so it may outlive the library object.
template <typename... Parameters>
class kernel<void(Parameters...)> {
  static_assert((std::is_trivially_copyable_v<Parameters> && ...),
                "a launch copies bytes, so a kernel parameter cannot be a reference, a container "
                "or a class with virtual functions");

 public:
  /// Queues the kernel. As in an ordinary call, each argument is converted to its parameter's type.
  /// @throws tutorial::cuda_error if the launch is refused.
  void launch(const launch_config& config, Parameters... arguments) const {
    detail::share_with_capture(handle_, config.stream);
    // The last entry is for a kernel with no parameters, since an array cannot be empty.
    void* addresses[] = {&arguments..., nullptr};
    CUDA_CHECK(cudaLaunchKernel(get(), config.blocks, config.threads, addresses,
                                config.shared_bytes, config.stream));
  }

  /// The handle, for calls such as `cudaFuncGetAttributes`. If you put it in a graph yourself, keep
  /// this object for as long as you launch that graph.
  const void* get() const noexcept { return handle_.get(); }

 private:
  friend class library;

  explicit kernel(std::shared_ptr<const void> handle) : handle_(std::move(handle)) {}
  static std::vector<std::size_t> parameter_sizes() { return {sizeof(Parameters)...}; }

  std::shared_ptr<const void> handle_;
};

/// One loaded device program. Its function pointers are valid for as long as a library or kernel
/// object refers to it. After that, the next load or unload_dropped() unloads it.
class library {
 public:
  /// Loads a cubin or PTX.
  explicit library(const std::string& code) {
    unload_dropped();
    cudaLibrary_t loaded = nullptr;
    CUDA_CHECK(cudaLibraryLoadData(&loaded, code.data(), nullptr, nullptr, 0, nullptr, nullptr, 0));
    handle_.reset(loaded,
                  [](cudaLibrary_t handle) { detail::dropped_libraries::instance().add(handle); });
  }

  /// Finds a kernel by its name in the compiled code.
  /// @tparam Signature  The kernel's type, such as `void(float*, int)`.
  /// @throws tutorial::cuda_error if there is no such kernel.
  /// @throws std::invalid_argument if its parameters differ from those in @p Signature, in number
  ///         or in size. A driver older than 550 cannot tell, and then nothing is checked.
  template <typename Signature>
  jit::kernel<Signature> kernel(const std::string& name) const {
    cudaKernel_t found = nullptr;
    CUDA_CHECK(cudaLibraryGetKernel(&found, handle_.get(), name.c_str()));
    detail::check_signature(found, name, jit::kernel<Signature>::parameter_sizes());
    // The kernel shares the library's ownership.
    return jit::kernel<Signature>(std::shared_ptr<const void>(handle_, found));
  }

  /// Copies a `__device__` variable to the host, once the work in @p stream has finished.
  /// This is the symbol copy, for code that was loaded at run time. It waits for @p stream, so the
  /// rules for captures are those of tutorial::device_buffer.
  /// @throws std::invalid_argument if the variable does not have the size of a T.
  template <typename T>
  T read(const std::string& name, cudaStream_t stream = nullptr) const {
    static_assert(std::is_trivially_copyable_v<T>, "the variable is copied as bytes");
    void* address = nullptr;
    std::size_t size = 0;
    CUDA_CHECK(cudaLibraryGetGlobal(&address, &size, handle_.get(), name.c_str()));
    if (size != sizeof(T)) throw std::invalid_argument(name + " does not have the stated size");
    T value{};
    CUDA_CHECK(cudaMemcpyAsync(&value, address, size, cudaMemcpyDeviceToHost, stream));
    CUDA_CHECK(cudaStreamSynchronize(stream));
    return value;
  }

 private:
  std::shared_ptr<std::remove_pointer_t<cudaLibrary_t>> handle_;
};

}  // namespace jit
