// jit::link where there is a driver: with its cache, and while cuFFT uses nvJitLink to make plans.
// $ nvcc -std=c++17 -I. tests/jit_beside_cufft.cpp -lnvrtc -lnvJitLink -lcufft -o jit_beside_cufft
// $ ./jit_beside_cufft
#include <cufftXt.h>

#include <cstdlib>
#include <filesystem>

#include "beside.hpp"
#include "jit_parts.hpp"

constexpr const char* callback_source = R"(
__device__ float2 load(void* in, unsigned long long i, void*, void*) {
  return static_cast<float2*>(in)[i];
})";

void check(cufftResult status) {
  if (status != CUFFT_SUCCESS) throw std::runtime_error("cuFFT gave " + std::to_string(status));
}

void make_plan(const std::string& callback) {
  cufftHandle plan = 0;
  std::size_t work_bytes = 0;
  check(cufftCreate(&plan));
  check(cufftXtSetJITCallback(plan, "load", callback.data(), callback.size(), CUFFT_CB_LD_COMPLEX,
                              nullptr));
  check(cufftMakePlan1d(plan, 1024, CUFFT_C2C, 1, &work_bytes));
  check(cufftDestroy(plan));
}

long files_in_cache() {
  std::error_code absent;
  return std::distance(std::filesystem::recursive_directory_iterator("cache", absent), {});
}

void test_cache() {
  const std::vector<jit::input> parts{lto_ir(caller_source, "caller"), lto_ir(op_source, "op")};
  const long before = files_in_cache();
  const std::string cubin = jit::link(parts, {arch});
  const long after = files_in_cache();
  if (after == before) throw std::runtime_error("the driver cached nothing");
  if (jit::link(parts, {arch}) != cubin || files_in_cache() != after) {
    throw std::runtime_error("the second link did not come from the cache");
  }
  std::puts("the driver caches a link");
}

void test_planning() {
  jit::program callback(callback_source, "callback.cu");
  callback.compile({jit::this_gpu(), "-rdc=true", "-dlto"});
  const jit::input op = lto_ir(op_source, "op");

  beside planner([&] { make_plan(callback.lto_ir()); });
  on_threads(4, [&] {
    for (int round = 0; round < 10; ++round) link_with_caller(op);
  });
  planner.finish();
  std::puts("four threads link while cuFFT makes plans with an LTO callback");
}

int main() {
  setenv("CUDA_CACHE_PATH", "cache", 1);
  unsetenv("CUDA_CACHE_DISABLE");
  return tutorial::run([] {
    test_cache();
    test_planning();
  });
}
