// Tests plug-ins of both kinds at awkward lengths, all loaded at once, and in a stream of their
// own.
// $ nvcc -arch=native -rdc=true -shared -Xcompiler -fPIC -DSCALE=3 own_kernel/plugin.cu -o triple.so
// $ nvcc -shared -Xcompiler -fPIC tests/failing_plugin.cpp -o failing.so
// $ nvcc -std=c++17 -I../common tests/sweep.cpp kernel.cpp -lnvJitLink -o sweep
// $ bash make_plugin.sh plugins/blend.cu
// $ bash make_plugin.sh plugins/distance.cu
// $ ./sweep
#include "tests/sweep.hpp"

#include <dlfcn.h>

#include "../loader.hpp"
#include "../own_kernel/interface.hpp"

namespace own {
#include "../own_kernel/application.cpp"  // NOLINT(bugprone-suspicious-include)
}

// A capture records what is queued in its stream, and misses a launch in any other.
template <typename Launch>
void test_stream(const std::string& name, cudaStream_t stream, Launch queue) {
  const tutorial::device_buffer<float> in(std::vector<float>(4));
  tutorial::device_buffer<float> out(in.size());
  queue(in.data(), in.data(), out.data(), out.size());  // Loads the kernel before the capture.
  CUDA_CHECK_LAUNCH();

  cudaGraph_t graph = nullptr;
  CUDA_CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
  queue(in.data(), in.data(), out.data(), out.size());
  CUDA_CHECK(cudaStreamEndCapture(stream, &graph));
  std::size_t nodes = 0;
  CUDA_CHECK(cudaGraphGetNodes(graph, nullptr, &nodes));
  CUDA_CHECK(cudaGraphDestroy(graph));
  tutorial::expect<std::size_t>(name + ", launches in the given stream", {nodes}, {1});
}

// If an index had only 32 bits, a late thread would wrap round, and blend the element a second
// time.
void test_large_grid(const jit::kernel<apply_signature>& blend) {
  tutorial::device_buffer<float> x(std::vector<float>{2});
  const unsigned blocks = (1U << 24) + 1;
  blend.launch({blocks, 256}, x.data(), x.data(), x.data(), x.size());
  tutorial::expect("blend in place, with more than 2^32 threads", x.to_host(), {3});
}

void test_failing_plugin() {
  try {
    own::lesson({"./failing.so"});
  } catch (const tutorial::cuda_error& error) {
    if (error.status() != cudaErrorNotSupported) throw;
    std::puts("a plug-in's error stops the application");
    return;
  }
  throw std::runtime_error("a plug-in's error was ignored");
}

void test() {
  cudaStream_t stream = nullptr;
  CUDA_CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  const auto in_stream = [&](const auto& kernel, auto... arrays) {
    launch(kernel, arrays..., stream);
  };
  const own::launcher triple = own::open_plugin("./triple.so");
  for (const std::string round : {"linked", "cached"}) {
    const auto blend = load(link_plugin("blend.plugin", jit::architecture()));
    const auto distance = load(link_plugin("distance.plugin", jit::architecture()));
    sweep(round + " blend", [](float a, float b) { return a / 2 + b; }, in_stream, blend);
    sweep(round + " distance", hypotf, in_stream, distance);
  }
  const auto own_in_stream = [&](auto... arrays) { CUDA_CHECK(triple(arrays..., stream)); };
  sweep("own kernel", three_a_plus_b, own_in_stream);

  const auto blend = load(link_plugin("blend.plugin", jit::architecture()));
  test_stream("blend", stream, [&](auto... arrays) { in_stream(blend, arrays...); });
  test_stream("own kernel", stream, own_in_stream);
  test_large_grid(blend);
  test_failing_plugin();
  CUDA_CHECK(cudaStreamDestroy(stream));
}

int main() { return tutorial::run(test); }
