// Times CUB's reduction and Thrust's sort with an inlined functor, and with a pointer.
// $ nvcc -std=c++17 -O2 -arch=native -rdc=true -I../common benchmarks/operators.cu -o operators
// $ ./operators
#include <algorithm>
#include <random>
#include <variant>

#include "../algorithms.cuh"
#include "timing.hpp"
#include "verify.hpp"

__device__ float add(float a, float b) { return a + b; }
__device__ bool greater(float a, float b) { return a > b; }
__device__ auto add_symbol = add;
__device__ auto greater_symbol = greater;

// The functors call the same two functions, and differ only in how they reach them.
struct inlined_add {
  __device__ float operator()(float a, float b) const { return add(a, b); }
};
struct inlined_greater {
  __device__ bool operator()(float a, float b) const { return greater(a, b); }
};
template <typename Result>
struct through_pointer {
  Result (*function)(float, float);
  __device__ Result operator()(float a, float b) const { return function(a, b); }
};

template <typename Result>
static through_pointer<Result> fetch(Result (*const& symbol)(float, float)) {
  through_pointer<Result> fetched{};
  CUDA_CHECK(cudaMemcpyFromSymbol(&fetched.function, symbol, sizeof fetched.function));
  return fetched;
}

void print_row(const char* name, int exponent, const std::vector<double>& times) {
  std::printf("%-6s 2^%-3d %9.4f %9.4f %7.2f\n", name, exponent, times[0], times[1],
              times[1] / times[0]);
}

// reduce_with allocates on each call, which would hide the kernel's time, so this calls CUB itself.
template <typename Op>
static void reduce(Op op, const tutorial::device_buffer<float>& in, float* out,
                   tutorial::device_buffer<std::byte>& scratch) {
  std::size_t bytes = scratch.bytes();
  CUDA_CHECK(cub::DeviceReduce::Reduce(scratch.data(), bytes, in.data(), out, in.size(), op, 0.0F));
}

void time_reductions(int exponent) {
  const std::size_t n = std::size_t{1} << exponent;
  std::vector<float> values(n);
  for (std::size_t i = 0; i < n; i += 8) values[i] = 1;  // Their sum is exact in any order.
  const tutorial::device_buffer<float> in(values);
  tutorial::device_buffer<float> sums(2);
  tutorial::device_buffer<std::byte> scratch(1 << 20);
  const auto pointer = fetch(add_symbol);
  const std::variant<inlined_add, through_pointer<float>> chosen;
  const std::vector<double> times = tutorial::milliseconds({
      [&] { std::visit([&](auto op) { reduce(op, in, sums.data(), scratch); }, chosen); },
      [&] { reduce(pointer, in, sums.data() + 1, scratch); },
  });
  if (sums.to_host() != std::vector<float>(2, static_cast<float>(n) / 8)) {
    throw std::runtime_error("a sum is wrong");
  }
  print_row("reduce", exponent, times);
}

// Each time includes a copy of the unsorted input, and Thrust's own allocation.
void time_sorts(int exponent) {
  std::vector<float> values(std::size_t{1} << exponent);
  std::minstd_rand random;
  for (float& x : values) x = static_cast<float>(random());
  const tutorial::device_buffer<float> in(values);
  tutorial::device_buffer<float> first(in.size());
  tutorial::device_buffer<float> second(in.size());
  const auto refill = [&](float* data) {
    CUDA_CHECK(cudaMemcpy(data, in.data(), in.bytes(), cudaMemcpyDeviceToDevice));
    return data;
  };
  const auto sort = [&](auto before, float* data) { sort_with(before, refill(data), in.size()); };
  const auto pointer = fetch(greater_symbol);
  const std::variant<inlined_greater, through_pointer<bool>> chosen;
  const std::vector<double> times = tutorial::milliseconds(
      {
          [&] { std::visit([&](auto before) { sort(before, first.data()); }, chosen); },
          [&] { sort(pointer, second.data()); },
      },
      3);
  const std::vector<float> sorted = first.to_host();
  if (sorted != second.to_host() || !std::is_sorted(sorted.rbegin(), sorted.rend())) {
    throw std::runtime_error("a sort is wrong");
  }
  print_row("sort", exponent, times);
}

int main() {
  return tutorial::run([] {
    tutorial::require_free_memory(std::size_t{1280} << 20);
    std::puts("floats        visit ms pointer ms  ratio");
    for (const int exponent : {14, 26}) time_reductions(exponent);
    for (const int exponent : {14, 26}) time_sorts(exponent);
  });
}
