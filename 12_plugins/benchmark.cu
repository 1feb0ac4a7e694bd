// Times plug-ins beside CUB with the same function compiled in, and a link beside the cache.
// There is no -rdc=true here: nothing calls through a pointer, and the flag slows CUB.
// First make kernel.cpp, with the commands at the top of kernel.cu.
// $ nvcc -std=c++17 -O2 -arch=native -I../common benchmark.cu kernel.cpp -lnvJitLink -o benchmark
// $ bash make_plugin.sh plugins/blend.cu
// $ bash make_plugin.sh plugins/py_blend.py
// $ ./benchmark
#include <cub/device/device_transform.cuh>

#include <random>

#include "loader.hpp"
#include "timing.hpp"
#include "verify.hpp"

struct blend {
  __host__ __device__ float operator()(float a, float b) const { return 0.5F * a + b; }
};

void launch_cub(const float* a, const float* b, float* out, std::size_t n) {
  const auto count = static_cast<std::int64_t>(n);
  CUDA_CHECK(cub::DeviceTransform::Transform(cuda::std::tuple(a, b), out, count, blend{}));
}

void time_kernels() {
  const auto from_cpp = load(link_plugin("blend.plugin", jit::architecture()));
  const auto from_python = load(link_plugin("py_blend.plugin", jit::architecture()));
  std::vector<float> input(std::size_t{1} << 27);
  tutorial::require_free_memory(3 * input.size() * sizeof(float) + (64 << 20));
  std::minstd_rand random;
  for (float& x : input) x = static_cast<float>(random());
  const tutorial::device_buffer<float> a(input), b(input);
  tutorial::device_buffer<float> out(input.size());

  // The longest comes first: this CUB keeps the tile size of its first call.
  std::puts("floats    CUB ms    C++ ms  ratio  Python ms  ratio");
  for (const int exponent : {27, 24, 10}) {
    const std::size_t n = std::size_t{1} << exponent;
    const std::vector<double> ms = tutorial::milliseconds({
        [&] { launch_cub(a.data(), b.data(), out.data(), n); },
        [&] { launch(from_cpp, a.data(), b.data(), out.data(), n); },
        [&] { launch(from_python, a.data(), b.data(), out.data(), n); },
    });
    std::printf("2^%d %11.4f %9.4f %6.3f %10.4f %6.3f\n", exponent, ms[0], ms[1], ms[1] / ms[0],
                ms[2], ms[2] / ms[0]);
  }
  tutorial::verify("CUB", launch_cub, blend{});
  tutorial::verify("C++", [&](auto... arrays) { launch(from_cpp, arrays...); }, blend{});
  tutorial::verify("Python", [&](auto... arrays) { launch(from_python, arrays...); }, blend{});
}

// Each time runs from the plug-in's file to a kernel that is loaded and can be launched.
void time_loading() {
  const int gpu = jit::architecture();
  const std::vector<std::function<std::string()>> ways{
      [&] {
        return jit::link({jit::fatbin(kernel_image, kernel_imageLength),
                          {NVJITLINK_INPUT_ANY, read_plugin("blend.plugin", gpu), "plug-in"}},
                         {jit::this_gpu(), "-no-cache"});
      },
      [&] {
        return link_plugin("blend.plugin", gpu, {});
      },  // With no folder, only the driver caches.
      [&] { return link_plugin("blend.plugin", gpu); },
  };
  std::vector<double> ms;
  for (const auto& way : ways) {
    std::vector<jit::kernel<apply_signature>> kept;  // Unloading is not part of the time.
    jit::unload_dropped();
    std::vector<double> times(15);
    for (double& time : times) time = tutorial::time_once([&] { kept.push_back(load(way())); });
    ms.push_back(tutorial::median(times));
  }
  std::puts("from file to kernel         ms    ratio");
  std::printf("linked afresh       %10.3f %8.1f\n", ms[0], ms[0] / ms[2]);
  std::printf("from driver's cache %10.3f %8.1f\n", ms[1], ms[1] / ms[2]);
  std::printf("from our cache      %10.3f\n", ms[2]);
}

int main() {
  return tutorial::run([] {
    time_kernels();
    time_loading();
  });
}
