// Launches of kernels that were loaded at run time. With an argument, it tries those that CUDA
// itself refuses, which compute-sanitizer would count as errors.
// $ nvcc -std=c++17 -arch=native -rdc=true -I. tests/jit_device_test.cu -lnvrtc -o jit_device_test
// $ ./jit_device_test
#include <optional>
#include <thread>

#include "attempt.hpp"
#include "jit.hpp"
#include "slow.cuh"

constexpr const char* source = R"(
__device__ int calls = 0;
extern "C" __global__ void count() { ++calls; }
extern "C" __global__ void twice(double x, double* out) { *out = 2 * x; }
extern "C" __global__ void four(int, int, int, int) {}
#if __CUDA_ARCH__ < 900
#define __cluster_dims__(...)
#endif
extern "C" __global__ void __cluster_dims__(2, 1, 1) clustered(int) {}
extern "C" __global__ void through_shared(int* x) {
  extern __shared__ int shared[];
  shared[9999] = *x;
  __syncthreads();
  *x = static_cast<volatile int*>(shared)[9999] * 10;
})";

__global__ void write_late(int* x) {
  linger();
  *x = 4;
}

jit::library load() {
  return jit::library(jit::program(source, "test.cu").compile({jit::this_gpu()}).cubin());
}

void launches() {
  const jit::library library = load();
  const auto stream = non_blocking_stream();
  const auto count = library.kernel<void()>("count");
  const auto through_shared = library.kernel<void(int*)>("through_shared");
  tutorial::device_buffer<int> x(std::vector<int>{0});

  write_late<<<1, 1, 0, stream.get()>>>(x.data());
  through_shared.launch({1, 1, 10'000 * sizeof(int), stream.get()}, x.data());
  tutorial::expect("in a stream, with shared memory", x.to_host(stream.get()), {40});

  count.launch({1, 1, 0, stream.get()});  // A first launch may wait for the device by itself.
  library.read<int>("calls", stream.get());
  write_late<<<1, 1, 0, stream.get()>>>(x.data());
  count.launch({1, 1, 0, stream.get()});
  tutorial::expect<int>("with no arguments", {library.read<int>("calls", stream.get())}, {2});

  std::optional<jit::kernel<void(double, double*)>> twice;
  std::thread([&] { twice = load().kernel<void(double, double*)>("twice"); }).join();
  tutorial::device_buffer<double> out(1);
  if (twice) twice->launch({1, 1}, 1.5F, out.data());
  tutorial::expect("a float for a double, after the library and its thread", out.to_host(), {3});

  attempt("a float stated for a double", [&] { library.kernel<void(float, double*)>("twice"); });
  attempt("a double stated for an int",
          [&] { library.kernel<void(int, double, int, int)>("four"); });
  attempt("a variable of another size", [&] { library.read<double>("calls"); });
}

void refusals() {
  const jit::library library = load();
  attempt("too many parameters stated", [&] { library.kernel<void(int)>("count"); });
  attempt("too few", [&] { library.kernel<void(double)>("twice"); });
  attempt("none for four", [&] { library.kernel<void()>("four"); });
  attempt("the right ones, for a kernel that needs a cluster of two blocks", [&] {
    library.kernel<void(int)>("clustered").launch({2, 1}, 0);
    CUDA_CHECK_LAUNCH();
  });
}

int main(int argc, char** /*argv*/) { return tutorial::run(argc > 1 ? refusals : launches); }
