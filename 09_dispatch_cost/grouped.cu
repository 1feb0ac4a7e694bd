// Grouping: each block sorts its elements by function, so that a warp's threads agree.
// $ nvcc -std=c++17 -arch=native -rdc=true -I../common grouped.cu -o grouped
// $ ./grouped
#include "grouped.cuh"

__device__ float add(float x, float b) { return x + b; }
__device__ float multiply(float x, float b) { return x * b; }
__device__ binary_op symbols[] = {add, multiply};

// This set is closed, so its functions can be inlined.
struct by_switch {
  int count = 2;
  template <typename Use>
  __device__ void choose(int f, Use use) const {
    if (f == 0) use([](float x, float b) { return add(x, b); });
    if (f == 1) use([](float x, float b) { return multiply(x, b); });
  }
};

template <typename Functions>
static void try_out(const char* name, Functions functions) {
  const tutorial::device_buffer<std::uint8_t> tags(std::vector<std::uint8_t>{0, 1, 1, 0, 1});
  const tutorial::device_buffer<float> a(std::vector<float>{1, 2, 3, 4, 5});
  const tutorial::device_buffer<float> b(std::vector<float>{2, 2, 2, 10, 10});
  tutorial::device_buffer<float> out(a.size());
  tutorial::device_buffer<int> bad_tag(std::vector<int>{0});
  launch(functions, bad_tag.data(), tags.data(), a.data(), b.data(), out.data(), out.size());
  if (bad_tag.to_host()[0] != 0) throw std::out_of_range("a tag names no function");
  tutorial::expect(name, out.to_host(), {3, 4, 6, 14, 50});
}

void lesson() {
  std::vector<binary_op> fetched(2);
  CUDA_CHECK(cudaMemcpyFromSymbol(fetched.data(), symbols, sizeof symbols));
  const tutorial::device_buffer<binary_op> table(fetched);
  try_out("by pointer", by_pointer{2, table.data()});
  try_out("by switch", by_switch{});
}

int main() { return tutorial::run(lesson); }
