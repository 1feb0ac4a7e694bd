// Times the fast path beside CUB with the same function compiled in.
// There is no -rdc=true here: nothing calls through a pointer, and the flag slows CUB by 6%.
// First make fast.cpp, with the commands at the top of precompiled/fast.cu.
// $ nvcc -std=c++17 -O2 -arch=native -I../common speed.cu fast.cpp -lnvrtc -lnvJitLink -o speed
// $ ./speed
#include <cub/device/device_transform.cuh>

#include "fast_path.hpp"
#include "timing.hpp"
#include "verify.hpp"

struct square_and_add {
  __host__ __device__ float operator()(float a, float b) const { return a * a + b; }
};

void launch_cub(const float* a, const float* b, float* out, std::size_t n) {
  CUDA_CHECK(cub::DeviceTransform::Transform(cuda::std::tuple(a, b), out,
                                             static_cast<std::int64_t>(n), square_and_add{}));
}

void lesson() {
  const auto kernel =
      load_fast_path(build_fast_path(from_expression("a * a + b"), jit::this_gpu()));
  const auto launch_ours = [&](const float* a, const float* b, float* out, std::size_t n) {
    launch_fast(kernel, a, b, out, n);
  };

  constexpr std::size_t length = std::size_t{1} << 27;
  tutorial::require_free_memory(3 * length * sizeof(float) + (64 << 20));
  std::vector<float> input(length);
  std::minstd_rand random;
  for (float& x : input) x = static_cast<float>(random());
  const tutorial::device_buffer<float> a(input), b(input);
  tutorial::device_buffer<float> out(input.size());
  const std::vector<double> times = tutorial::milliseconds({
      [&] { launch_cub(a.data(), b.data(), out.data(), out.size()); },
      [&] { launch_ours(a.data(), b.data(), out.data(), out.size()); },
  });
  const double cub = times[0], fast = times[1];

  // Checked last: this CUB keeps the tile size of its first call, and a short one would slow it.
  tutorial::verify("CUB", launch_cub, square_and_add{});
  tutorial::verify("fast path", launch_ours, square_and_add{});
  std::printf("2^27 floats: CUB %.4f ms, fast path %.4f ms, ratio %.3f\n", cub, fast, fast / cub);
}

int main() { return tutorial::run(lesson); }
