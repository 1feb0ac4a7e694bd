// $ nvcc -std=c++17 -arch=native -rdc=true -I. tests/device_test.cu -o device_test
// $ ./device_test
#include <functional>

#include "attempt.hpp"
#include "slow.cuh"
#include "verify.hpp"

// Adds the first `count` pairs, but puts `last` in the place of the final sum, if it is not 0.
__global__ void add(const float* a, const float* b, float* out, std::size_t count, float last) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < count) out[i] = i + 1 == count && last != 0 ? last : a[i] + b[i];
}

// Verifies a launch that is off by `extra` elements, or whose final element is `last`.
void verify_add(const char* title, int extra, float last) {
  const auto launch = [=](const float* a, const float* b, float* out, std::size_t n) {
    const std::size_t count = n == 0 && extra < 0 ? 0 : n + extra;
    add<<<tutorial::blocks_for(count), tutorial::block_size>>>(a, b, out, count, last);
  };
  attempt(title, [&] { tutorial::verify("add", launch, std::plus<>{}); });
}

void moves() {
  tutorial::device_buffer<int> first(std::vector{1, 2, 3}), second(std::vector{4});
  second = std::move(first);  // The leak check notices if {4} is not freed.
  const tutorial::device_buffer<int> third(std::move(second));
  // NOLINTNEXTLINE(bugprone-use-after-move): the state after a move is what is under test.
  std::printf("%zu %zu %zu %d\n", first.size(), second.bytes(), third.size(), third.to_host()[2]);
}

__global__ void add_as_floats(const double* a, const double* b, double* out, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) out[i] = static_cast<float>(a[i]) + static_cast<float>(b[i]);
}

void lost_precision() {
  const auto launch = [](const double* a, const double* b, double* out, std::size_t n) {
    add_as_floats<<<tutorial::blocks_for(n), tutorial::block_size>>>(a, b, out, n);
  };
  tutorial::verify<double>("add", launch, std::plus<>{});
}

__global__ void double_late(int* x) {
  linger();
  *x *= 2;
}

void streams() {
  const auto stream = non_blocking_stream();
  tutorial::device_buffer<int> x(std::vector{21}, stream.get());
  double_late<<<1, 1, 0, stream.get()>>>(x.data());
  tutorial::expect("copied back after the kernel", x.to_host(stream.get()), {42});
  std::printf("on device %d\n", x.device());
}

int main() {
  return tutorial::run([] {
    attempt("moves", moves);
    verify_add("a right result", 0, 0);
    verify_add("a wrong element", 0, 13);
    verify_add("not a number", 0, NAN);
    verify_add("an unwritten element", -1, 0);
    verify_add("a write past the end", 1, 5);
    attempt("a float in place of a double", lost_precision);
    attempt("a non-blocking stream", streams);
  });
}
