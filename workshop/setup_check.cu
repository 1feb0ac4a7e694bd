// Reports the toolkit, driver and GPU, and runs one kernel. Run it with `pixi run check` or
// `cmake --workflow --preset check`, which also list the toolkit's missing parts.
#include <functional>

#include "driver_advice.hpp"
#include "verify.hpp"

__global__ void add(const float* a, const float* b, float* out, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) out[i] = a[i] + b[i];
}

void report() {
  int driver = 0;
  CUDA_CHECK(cudaDriverGetVersion(&driver));
  std::printf("Toolkit: CUDA %d.%d\n", CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10);
  if (driver > 0) {
    std::printf("Driver:  for CUDA %d.%d. ", driver / 1000, driver % 1000 / 10);
  } else {
    std::printf("Driver:  none. ");
  }
  std::puts(driver_advice(driver, CUDART_VERSION, this_place()));

  tutorial::require_gpu();
  cudaDeviceProp gpu{};
  CUDA_CHECK(cudaGetDeviceProperties(&gpu, 0));
  std::printf("GPU:     %s, sm_%d%d\n", gpu.name, gpu.major, gpu.minor);
  const auto launch = [](const float* a, const float* b, float* out, std::size_t n) {
    add<<<tutorial::blocks_for(n), tutorial::block_size>>>(a, b, out, n);
  };
  tutorial::verify("Kernel:  add", launch, std::plus<>{});
}

int main() {
  const int status = tutorial::exit_status_of(report);
  if (status == 0) {
    std::puts("You are ready.");
  } else if (status == 77) {
    std::printf("You can still read every lesson, and do the exercises that need no GPU.%s\n",
                gpu_advice(this_place()));
  } else {
    std::puts("Look the error up in docs/troubleshooting.md, under \"Set-up errors\".");
  }
  return status;
}
