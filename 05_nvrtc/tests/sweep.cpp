// Tests the chapter's own launchers at awkward lengths. Each program is included in a namespace,
// where its main is an ordinary function, so its system headers must be included first.
// First make pointers.cpp, with the commands at the top of precompiled/pointers.cu.
// First make fast.cpp, with the commands at the top of precompiled/fast.cu.
// $ nvcc -std=c++17 -I../common tests/sweep.cpp fast.cpp pointers.cpp -lnvrtc -lnvJitLink -o sweep
// $ ./sweep
#include <cuda.h>

#include <functional>
#include <numeric>

#include "tests/sweep.hpp"

#include "../fast_path.hpp"
#include "../plain_link.hpp"

// NOLINTBEGIN(bugprone-suspicious-include)
namespace plain {
#include "../plain_nvrtc.cpp"
}
namespace whole {
#include "../whole_kernel.cpp"
}
namespace linked {
#include "../linked.cpp"
}
namespace driver {
#include "../driver_api.cpp"
}
// NOLINTEND(bugprone-suspicious-include)

// Only a launch in the given stream ends up in a graph that is captured from it.
void test_stream(const jit::kernel<fast_signature>& kernel) {
  cudaStream_t stream = nullptr;
  cudaGraph_t graph = nullptr;
  std::size_t launches = 0;
  CUDA_CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CUDA_CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
  launch_fast(kernel, nullptr, nullptr, nullptr, 0, stream);
  CUDA_CHECK(cudaStreamEndCapture(stream, &graph));
  CUDA_CHECK(cudaGraphGetNodes(graph, nullptr, &launches));
  tutorial::expect<std::size_t>("launches in the stream", {launches}, {1});
  CUDA_CHECK(cudaGraphDestroy(graph));
  CUDA_CHECK(cudaStreamDestroy(stream));
}

void test() {
  const std::string subtract = "__device__ float op(float a, float b) { return a - b; }";
  const jit::library library(plain::compile(subtract + plain::kernel_source));
  const auto kernel = library.kernel<fast_signature>("apply");
  auto* const handle = static_cast<cudaKernel_t>(const_cast<void*>(kernel.get()));
  sweep("plain", std::minus<>{}, plain::launch, handle);
  // cuLaunchKernel takes a library's kernel in place of a module's function.
  sweep("driver", std::minus<>{}, driver::launch, reinterpret_cast<CUfunction>(handle));
  tutorial::exit_status_of([] { plain::compile("#error the log is shown"); });

  sweep<double>("template", std::multiplies<>{}, whole::launch,
                whole::build("template <typename T> __device__ T op(T a, T b) { return a * b; }"));

  const jit::library both = linked::build();
  sweep("nvcc's add", std::plus<>{}, linked::launch, both, "nvrtc_apply", "nvcc_add");
  sweep("NVRTC's multiply", std::multiplies<>{}, linked::launch, both, "nvcc_apply",
        "nvrtc_multiply");

  const auto fast = load_fast_path(build_fast_path(from_expression("a * a + b"), jit::this_gpu()));
  tutorial::verify(
      "fast path", [&](auto... arrays) { launch_fast(fast, arrays...); },
      [](float a, float b) { return a * a + b; });
  test_stream(fast);
}

int main() { return tutorial::run(test); }
