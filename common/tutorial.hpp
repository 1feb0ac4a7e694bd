/// @file
/// Error checks, an owning device buffer and result checks. The file stands alone: copy it.
///
/// **Threads and captures.** Nothing here keeps any shared state, so any thread may use it. But
/// CUDA forbids waiting and allocating while a stream is being captured into a graph:
/// - CUDA_CHECK_LAUNCH() waits for the whole device, which spoils a capture on any thread, in any
///   mode. Write `CUDA_CHECK(cudaGetLastError())` there instead.
/// - Create, copy and destroy a tutorial::device_buffer before or after a capture. Another thread
///   may do so meanwhile, if it uses a stream of its own and the capture's mode is
///   `cudaStreamCaptureModeThreadLocal`. Destroying a buffer waits for the device, as `cudaFree`
///   does.
#pragma once

#include <cuda_runtime.h>

#include <cstddef>
#include <cstdio>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

/// Makes a CUDA runtime call, and throws tutorial::cuda_error if it fails.
#define CUDA_CHECK(...) ::tutorial::check((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

/// Follows a launch. Throws if the launch was refused, then waits and throws if the kernel faulted.
/// The wait puts the blame on the right line. Where kernels should overlap, write
/// `CUDA_CHECK(cudaGetLastError())` instead.
#define CUDA_CHECK_LAUNCH()                                             \
  (::tutorial::check(cudaGetLastError(), "launch", __FILE__, __LINE__), \
   ::tutorial::check(cudaDeviceSynchronize(), "kernel", __FILE__, __LINE__))

/// The helpers that every chapter uses.
/// They write `(max)` in brackets, because `windows.h` has a macro of that name.
namespace tutorial {

/// A failed CUDA call. The message gives the file, line, call, error name and error text.
class cuda_error : public std::runtime_error {
 public:
  /// @param status  What the call returned.
  /// @param call    Which call it was, and where.
  cuda_error(cudaError_t status, const std::string& call)
      : std::runtime_error(call + " failed with " + cudaGetErrorName(status) + " (" +
                           cudaGetErrorString(status) + ")"),
        status_(status) {}

  /// What the call returned, so that a caller can tell a lack of memory from a fault.
  cudaError_t status() const noexcept { return status_; }

 private:
  cudaError_t status_;
};

/// The machine lacks the GPU that the program needs. Thrown by require_gpu().
struct no_gpu : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The work behind CUDA_CHECK(). It is `static`, because a shared library can have its own copy of
/// the runtime, and so its own last error to clear.
/// @throws cuda_error unless @p status is `cudaSuccess`.
static inline void check(cudaError_t status, const char* call, const char* file, int line) {
  if (status == cudaSuccess) return;
  cudaGetLastError();  // Clears the error where possible, so that no later launch is blamed.
  throw cuda_error(status, std::string(file) + ":" + std::to_string(line) + ": " + call);
}

/// Makes a device the current one until the end of the scope. Destructors use it, so it never
/// throws: if CUDA has failed, the next checked call says so.
class scoped_device {
 public:
  /// @param device  A number that `cudaGetDevice` gave.
  explicit scoped_device(int device) noexcept {
    switched_ = cudaGetDevice(&previous_) == cudaSuccess && previous_ != device &&
                cudaSetDevice(device) == cudaSuccess;
  }
  ~scoped_device() {
    if (switched_) cudaSetDevice(previous_);
  }
  scoped_device(const scoped_device&) = delete;
  scoped_device& operator=(const scoped_device&) = delete;

 private:
  int previous_ = 0;
  bool switched_ = false;
};

/// Owns an array in device memory. It can be moved, which leaves it empty, but not copied.
template <typename T>
class device_buffer {
  static_assert(std::is_trivially_copyable_v<T>, "device_buffer copies its elements as bytes");

 public:
  /// Allocates @p size elements on the current device, and leaves them uninitialised.
  /// @throws std::length_error if the size in bytes overflows; cuda_error if memory runs out.
  explicit device_buffer(std::size_t size) : size_(size) {
    if (size > (std::numeric_limits<std::size_t>::max)() / sizeof(T)) {
      throw std::length_error("device_buffer: the size in bytes overflows std::size_t");
    }
    if (size == 0) return;
    CUDA_CHECK(cudaGetDevice(&data_.get_deleter().device));
    void* memory = nullptr;
    CUDA_CHECK(cudaMalloc(&memory, size * sizeof(T)));
    data_.reset(static_cast<T*>(memory));
  }

  /// Allocates a copy of @p host. The copy is made in @p stream, and has arrived when this returns,
  /// so a kernel in any stream may use it.
  explicit device_buffer(const std::vector<T>& host, cudaStream_t stream = nullptr)
      : device_buffer(host.size()) {
    copy(data(), host.data(), cudaMemcpyHostToDevice, stream);
  }

  /// Copies the elements back, once the work in @p stream has finished.
  /// Name the stream that wrote them: the default one does not wait for a non-blocking stream.
  [[nodiscard]] std::vector<T> to_host(cudaStream_t stream = nullptr) const {
    std::vector<T> host(size());
    copy(host.data(), data(), cudaMemcpyDeviceToHost, stream);
    return host;
  }

  T* data() { return data_.get(); }                          ///< The device address; null if empty.
  const T* data() const { return data_.get(); }              ///< The device address; null if empty.
  std::size_t size() const { return data_ ? size_ : 0; }     ///< The number of elements.
  std::size_t bytes() const { return size() * sizeof(T); }   ///< The size in bytes.
  int device() const { return data_.get_deleter().device; }  ///< The device that holds them.

 private:
  void copy(T* to, const T* from, cudaMemcpyKind direction, cudaStream_t stream) const {
    if (!data_) return;
    const scoped_device owner(device());
    CUDA_CHECK(cudaMemcpyAsync(to, from, bytes(), direction, stream));
    CUDA_CHECK(cudaStreamSynchronize(stream));
  }

  struct deleter {
    int device;
    void operator()(T* memory) const {
      const scoped_device owner(device);
      // Unchecked: a destructor must not throw, and after a fault all calls fail.
      cudaFree(memory);
    }
  };
  std::unique_ptr<T, deleter> data_;
  std::size_t size_;
};

/// Threads in each block.
inline constexpr unsigned block_size = 256;

/// The blocks needed to give each of @p n elements a thread. Never 0, which CUDA would refuse.
/// @throws std::length_error if that is more than a grid can hold.
inline unsigned blocks_for(std::size_t n) {
  const std::size_t blocks = n == 0 ? 1 : (n - 1) / block_size + 1;
  if (blocks > (std::numeric_limits<int>::max)()) {
    throw std::length_error("blocks_for: " + std::to_string(n) + " elements exceed one grid");
  }
  return static_cast<unsigned>(blocks);
}

/// A number as text. A floating-point one gets at most @p digits significant digits.
template <typename T>
std::string to_text(T value, int digits = 6) {
  if (std::is_integral_v<T>) return std::to_string(value);
  char text[32];
  std::snprintf(text, sizeof text, "%.*g", digits, static_cast<double>(value));
  return text;
}

/// The error for a wrong result, with enough digits to show the difference.
template <typename T>
std::runtime_error wrong_element(const std::string& name, std::size_t i, T got, T expected) {
  constexpr int digits = std::numeric_limits<T>::max_digits10;
  return std::runtime_error(name + ": element " + std::to_string(i) + " is " +
                            to_text(got, digits) + ", expected " + to_text(expected, digits));
}

/// Compares a few results with the values that they should have, and prints them after @p name.
/// @throws std::runtime_error at the first difference.
template <typename T>
void expect(const std::string& name, const std::vector<T>& got, const std::vector<T>& expected) {
  if (got.size() != expected.size()) throw std::runtime_error(name + ": the lengths differ");
  std::string line;
  for (std::size_t i = 0; i < got.size(); ++i) {
    if (got[i] != expected[i]) throw wrong_element(name, i, got[i], expected[i]);
    line += ' ' + to_text(got[i]);
  }
  std::printf("%s:%s\n", name.c_str(), line.c_str());
}

/// Returns if there is a GPU to run kernels on.
/// @throws no_gpu if there is none, or no driver for this toolkit; cuda_error for other trouble.
inline void require_gpu() {
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  if (status == cudaErrorNoDevice || status == cudaErrorInsufficientDriver ||
      status == cudaErrorStubLibrary) {
    throw no_gpu(std::string("This program needs a CUDA GPU and its driver, and found none (") +
                 cudaGetErrorName(status) + ").");
  }
  check(status, "cudaGetDeviceCount", __FILE__, __LINE__);
}

/// Calls @p body and prints what it throws.
/// @return The status for `main`: 0, or 1 after an error, or 77 ("skipped") after no_gpu.
template <typename Body>
int exit_status_of(Body body) {
  try {
    body();
    return 0;
  } catch (const no_gpu& error) {
    std::puts(error.what());
    return 77;
  } catch (const std::exception& error) {
    std::fflush(stdout);  // Keeps the two streams in order when both go to one file.
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}

/// The whole of `main` for a program that needs a GPU: require_gpu(), then @p lesson.
template <typename Lesson>
int run(Lesson lesson) {
  return exit_status_of([&] {
    require_gpu();
    lesson();
  });
}

}  // namespace tutorial
