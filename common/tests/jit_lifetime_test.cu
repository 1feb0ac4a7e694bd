// When loaded code is unloaded, and what the shared headers do beside running kernels and captures.
// The linker sends cudaLibraryUnload through a function that counts the calls.
// $ nvcc -std=c++17 -arch=native -rdc=true -I. tests/jit_lifetime_test.cu -Xlinker --wrap=cudaLibraryUnload -lnvrtc -o jit_lifetime_test
// $ ./jit_lifetime_test
#include <optional>

#include "beside.hpp"
#include "jit.hpp"
#include "slow.cuh"

std::atomic<int> unloads{0};

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" cudaError_t __real_cudaLibraryUnload(cudaLibrary_t library);
extern "C" cudaError_t __wrap_cudaLibraryUnload(cudaLibrary_t library) {
  const cudaError_t status = __real_cudaLibraryUnload(library);
  if (status == cudaSuccess) ++unloads;
  return status;
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

constexpr const char* source = R"(
extern "C" __global__ void add_one(long long delay, int* x) {
  const long long start = clock64();
  while (clock64() - start < delay) continue;
  *x += 1;
})";

using add_one_signature = void(long long delay, int* x);

jit::kernel<add_one_signature> load() {
  static const std::string cubin =
      jit::program(source, "test.cu").compile({jit::this_gpu()}).cubin();
  return jit::library(cubin).kernel<add_one_signature>("add_one");
}

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

// Holds a stream back until the host opens the gate, or for ten seconds.
void wait_at_gate(void* open) {
  for (int turn = 0; turn < 10'000 && !*static_cast<std::atomic<bool>*>(open); ++turn) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

void test_dropping_waits_for_nothing() {
  const auto stream = non_blocking_stream();
  tutorial::device_buffer<int> x(std::vector<int>{0});
  static std::atomic<bool> open{false};
  {
    const auto kernel = load();
    kernel.launch({1, 1, 0, stream.get()}, 0, x.data());
    CUDA_CHECK(cudaLaunchHostFunc(stream.get(), wait_at_gate, &open));
    kernel.launch({1, 1, 0, stream.get()}, 0, x.data());
  }
  require(cudaStreamQuery(stream.get()) == cudaErrorNotReady, "dropping a kernel waited");
  open = true;
  tutorial::expect("a queued kernel that was dropped without a wait", x.to_host(stream.get()), {2});
}

void test_running_code_stays() {
  const auto stream = non_blocking_stream();
  tutorial::device_buffer<int> x(std::vector<int>{0});
  load().launch({1, 1, 0, stream.get()}, 200'000'000, x.data());
  const int before = unloads;
  jit::unload_dropped();
  require(unloads == before + 1, "the dropped library was not unloaded");
  require(cudaStreamQuery(stream.get()) == cudaSuccess, "running code was unloaded");
  tutorial::expect("a running kernel that was unloaded", x.to_host(stream.get()), {1});
}

void test_nothing_piles_up() {
  const int before = unloads;
  on_threads(4, [] {
    for (int round = 0; round < 25; ++round) load();
  });
  const auto kept = load();
  tutorial::expect<int>("unloaded by later loads, of 100", {unloads - before}, {100});
}

/// Captures what @p work puts in @p stream. Returns null if the capture was spoilt.
cudaGraph_t capture(cudaStream_t stream, cudaStreamCaptureMode mode,
                    const std::function<void()>& work) {
  CUDA_CHECK(cudaStreamBeginCapture(stream, mode));
  try {
    work();
  } catch (const tutorial::cuda_error& error) {
    std::printf("  %s\n", cudaGetErrorName(error.status()));
  }
  cudaGraph_t graph = nullptr;
  if (cudaStreamEndCapture(stream, &graph) != cudaSuccess) cudaGetLastError();
  return graph;
}

void test_graph_keeps_code() {
  const auto stream = non_blocking_stream();
  tutorial::device_buffer<int> x(std::vector<int>{0});
  jit::unload_dropped();
  const int before = unloads;
  cudaGraph_t graph = capture(stream.get(), cudaStreamCaptureModeGlobal,
                              [&] { load().launch({1, 1, 0, stream.get()}, 0, x.data()); });
  cudaGraphExec_t instance = nullptr;
  CUDA_CHECK(cudaGraphInstantiate(&instance, graph));
  CUDA_CHECK(cudaGraphDestroy(graph));
  jit::unload_dropped();
  require(unloads == before, "a graph's code was unloaded");

  CUDA_CHECK(cudaGraphLaunch(instance, stream.get()));
  CUDA_CHECK(cudaGraphLaunch(instance, stream.get()));
  tutorial::expect("a graph, launched twice after its kernel was dropped", x.to_host(stream.get()),
                   {2});

  // CUDA releases a graph's objects on a thread of its own, a little later.
  CUDA_CHECK(cudaGraphExecDestroy(instance));
  for (int turn = 0; turn < 10'000 && unloads == before; ++turn) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    jit::unload_dropped();
  }
  tutorial::expect<int>("unloaded after that graph", {unloads - before}, {1});
}

void report(cudaGraph_t graph) {
  std::puts(graph ? "  the capture is whole" : "  the capture is spoilt");
  if (graph) CUDA_CHECK(cudaGraphDestroy(graph));
}

void during_capture(const char* title, cudaStreamCaptureMode mode,
                    const std::function<void()>& work) {
  std::printf("%s:\n", title);
  const auto stream = non_blocking_stream();
  report(capture(stream.get(), mode, work));
}

void load_drop_and_unload() {
  load();
  const int before = unloads;
  jit::unload_dropped();
  require(unloads == before + 1, "the library was not unloaded during the capture");

  cudaStreamCaptureMode mode = cudaStreamCaptureModeGlobal;
  CUDA_CHECK(cudaThreadExchangeStreamCaptureMode(&mode));
  require(mode == cudaStreamCaptureModeGlobal, "the thread was left in another capture mode");
}

void use_a_buffer() {
  const auto stream = non_blocking_stream();
  const tutorial::device_buffer<int> x(std::vector<int>{5}, stream.get());
  require(x.to_host(stream.get())[0] == 5, "the buffer is wrong");
}

void test_captures() {
  constexpr auto global = cudaStreamCaptureModeGlobal;
  constexpr auto local = cudaStreamCaptureModeThreadLocal;
  during_capture("load and unload, global", global, load_drop_and_unload);
  during_capture("load and unload, thread-local", local, load_drop_and_unload);
  during_capture("load and unload on another thread, global", global,
                 [] { on_threads(1, load_drop_and_unload); });
  during_capture("load and unload on another thread, thread-local", local,
                 [] { on_threads(1, load_drop_and_unload); });
  during_capture("a buffer", local, use_a_buffer);
  during_capture("a buffer on another thread, global", global, [] { on_threads(1, use_a_buffer); });
  during_capture("a buffer on another thread, thread-local", local,
                 [] { on_threads(1, use_a_buffer); });
  during_capture("CUDA_CHECK_LAUNCH on another thread, thread-local", local,
                 [] { on_threads(1, [] { CUDA_CHECK_LAUNCH(); }); });
}

__device__ int symbol = 0;

// The symbol copy uses the default stream, which an ordinary stream is ordered with.
void test_symbol_copy() {
  cudaStream_t stream = nullptr;
  CUDA_CHECK(cudaStreamCreate(&stream));
  std::puts("the symbol copy, while an ordinary stream is captured:");
  cudaGraph_t graph = capture(stream, cudaStreamCaptureModeThreadLocal, [] {
    int value = 0;
    CUDA_CHECK(cudaMemcpyFromSymbol(&value, symbol, sizeof value));
  });
  report(graph);
  CUDA_CHECK(cudaStreamDestroy(stream));
}

int main() {
  return tutorial::run([] {
    test_dropping_waits_for_nothing();
    test_running_code_stays();
    test_nothing_piles_up();
    test_graph_keeps_code();
    test_captures();
    test_symbol_copy();
    static const auto dropped_at_exit = load();
  });
}
