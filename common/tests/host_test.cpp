// $ nvcc -std=c++17 -I. tests/host_test.cpp -o host_test
// $ ./host_test
#include <algorithm>
#include <cstdint>

#include "attempt.hpp"

using buffer = tutorial::device_buffer<double>;
static_assert(!std::is_copy_constructible_v<buffer> && !std::is_copy_assignable_v<buffer>);
static_assert(std::is_nothrow_move_constructible_v<buffer>);
static_assert(std::is_nothrow_move_assignable_v<buffer>);

int main() {
  attempt("a call that succeeds", [] { CUDA_CHECK(cudaSuccess); });
  attempt("a call that fails", [] { CUDA_CHECK(std::max(cudaSuccess, cudaErrorInvalidValue)); });
  attempt("the status of a call that fails", [] {
    try {
      CUDA_CHECK(cudaErrorMemoryAllocation);
    } catch (const tutorial::cuda_error& error) {
      std::puts(cudaGetErrorName(error.status()));
    }
  });
  attempt("expected values", [] { tutorial::expect<float>("x", {1, 2.5}, {1, 2.5}); });
  attempt("other values", [] { tutorial::expect<float>("x", {1, 2.5}, {1, 2.500001F}); });
  attempt("too few values", [] { tutorial::expect<int>("x", {1}, {1, 2}); });
  attempt("a size that overflows", [] { buffer(SIZE_MAX / sizeof(double) + 1); });
  attempt("an empty buffer", [] {
    const buffer empty(std::vector<double>{});
    std::printf("%zu %zu %d\n", empty.size(), empty.to_host().size(), empty.data() == nullptr);
  });
  attempt("grid sizes", [] {
    for (const std::size_t n : {0UL, 1UL, 256UL, 257UL, 1UL << 32, SIZE_MAX}) {
      std::printf("%zu -> %u\n", n, tutorial::blocks_for(n));
    }
  });
}
