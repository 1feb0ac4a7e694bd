// Tests the chapter's own launchers at awkward lengths. Each program is included in a namespace,
// where its main is an ordinary function, so its system headers must be included first.
// $ nvcc -std=c++17 -arch=native -rdc=true -I../common tests/sweep.cu -o sweep
// $ ./sweep
#include <functional>
#include <map>

#include "tests/sweep.hpp"

// NOLINTBEGIN(bugprone-suspicious-include)
namespace whole {
// These hide the runtime's functions from main.cu, since compute-sanitizer misses a leaked graph.
int graphs_destroyed = 0;
int executables_destroyed = 0;
constexpr auto cudaGraphDestroy = [](cudaGraph_t graph) {  // NOLINT(*-identifier-naming)
  ++graphs_destroyed;
  return ::cudaGraphDestroy(graph);
};
constexpr auto cudaGraphExecDestroy = [](cudaGraphExec_t ready) {  // NOLINT(*-identifier-naming)
  ++executables_destroyed;
  return ::cudaGraphExecDestroy(ready);
};
#include "../main.cu"
}  // namespace whole
namespace typed {
#include "../typed_launch.cu"
}
namespace nested {
#include "../child.cu"
}
namespace exported {
#include "../exported_kernels.cu"
}
// NOLINTEND(bugprone-suspicious-include)

// A launch with the usual block size is refused for this kernel.
__global__ void __launch_bounds__(96)
    add_in_small_blocks(const float* a, const float* b, float* out, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) out[i] = a[i] + b[i];
}

template <typename Find>
void print_refusal(Find find, int key) {
  try {
    find(key);
    std::printf("%d was accepted\n", key);
  } catch (const std::invalid_argument& error) {
    std::printf("refused: %s\n", error.what());
  }
}

void test_graph_is_released() {
  whole::graphs_destroyed = 0;
  whole::executables_destroyed = 0;
  whole::launch_in_graph(whole::kernel_for(1), nullptr, nullptr, nullptr, 0);
  tutorial::expect<int>("graphs and executable graphs destroyed",
                        {whole::graphs_destroyed, whole::executables_destroyed}, {1, 1});
}

// Updates one element in place, with more than 2^32 threads. An index of 32 bits would wrap round
// to 0 in the last block, and update the element a second time.
template <typename Kernel, typename... First>
static void test_wide_index(const std::string& name, float expected, Kernel kernel,
                            First... first) {
  constexpr unsigned threads = 1024;
  constexpr unsigned blocks = (std::size_t{1} << 32) / threads + 1;
  const tutorial::device_buffer<float> a(std::vector<float>{2});
  tutorial::device_buffer<float> b(std::vector<float>{10});
  kernel<<<blocks, threads>>>(first..., a.data(), b.data(), b.data(), 1);
  CUDA_CHECK_LAUNCH();
  tutorial::expect<float>(name + ", with more than 2^32 threads", b.to_host(), {expected});
}

void test() {
  for (const int power : {1, 2, 3}) {
    const auto reference = [power](float x, float b) { return std::pow(x, power) * b; };
    for (const auto launcher : {&whole::launch, &whole::launch_by_call, &whole::launch_in_graph}) {
      sweep("power " + std::to_string(power), reference, launcher, whole::kernel_for(power));
    }
  }
  sweep("small blocks", std::plus<>{}, whole::launch, &add_in_small_blocks);
  test_graph_is_released();
  for (const int power : {-1, 0, 4}) print_refusal(whole::kernel_for, power);
  for (const int value : {-1, 0, 3}) print_refusal(exported::kernel_for, value);

  const auto scaled = [](float a, float b) { return -2.5F * a + b; };
  sweep("cudaLaunchKernel", scaled, typed::launch, -2.5);
  sweep("cudaLaunchKernelEx", scaled, typed::launch_ex, -2.5);
  sweep("child", std::plus<>{}, nested::launch);

  test_wide_index("weigh", 20, whole::kernel_for(1));
  test_wide_index("scaled_add", 16, &typed::scaled_add, 3.0F);
  test_wide_index("add", 12, &nested::add);
}

int main() { return tutorial::run(test); }
