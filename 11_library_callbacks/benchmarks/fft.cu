// Times the power spectrum of 2^26 samples, with kernels of our own and with cuFFT's callbacks.
// $ nvcc -std=c++17 -O2 -arch=native -rdc=true -I../common benchmarks/fft.cu -lcufft_static -lculibos -lnvrtc -lnvJitLink -o fft
// $ ./fft
#include <array>
#include <cstdlib>

#include "../lto_callbacks.hpp"
#include "../spectrum.hpp"
#include "timing.hpp"
#include "verify.hpp"

// The separate kernels move 16 bytes a thread, so that the callbacks have a fair rival.
template <int Length>
static __global__ void apply_window(const short4* in, const float4* window, float4* out,
                                    std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const short4 s = in[i];
  const float4 w = window[i % (Length / 4)];
  out[i] = {static_cast<float>(s.x) * w.x, static_cast<float>(s.y) * w.y,
            static_cast<float>(s.z) * w.z, static_cast<float>(s.w) * w.w};
}

__global__ void take_power(const float4* in, float2* out, std::size_t n) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const float4 z = in[i];
  out[i] = {z.x * z.x + z.y * z.y, z.z * z.z + z.w * z.w};
}

// The callbacks of fft_pointer.cu, for any length.
template <int Length>
static __device__ cufftReal load_windowed(void* input, std::size_t offset, void* info, void*) {
  const float sample = static_cast<const short*>(input)[offset];
  return sample * static_cast<const float*>(info)[offset % Length];
}
__device__ void store_power(void*, std::size_t offset, cufftComplex value, void* info, void*) {
  static_cast<float*>(info)[offset] = value.x * value.x + value.y * value.y;
}
template <int Length>
static __device__ cufftCallbackLoadR load_symbol = load_windowed<Length>;
__device__ cufftCallbackStoreC store_symbol = store_power;

// How one of the two steps round the transform is done.
enum class by { kernel, pointer, lto };
struct method {
  by load;
  by store;
};
constexpr std::array<method, 5> methods{{{by::kernel, by::kernel},
                                         {by::pointer, by::pointer},
                                         {by::kernel, by::pointer},
                                         {by::lto, by::lto},
                                         {by::kernel, by::lto}}};

template <int Length>
class spectrum_job {
 public:
  void prepare(cufftHandle plan, method how) {
    const std::string load = how.load == by::lto ? compile_callback(load_source, Length) : "";
    const std::string store = how.store == by::lto ? compile_callback(store_source, Length) : "";
    void* window = window_.data();
    void* power = power_.data();
    if (how.load == by::lto) attach(plan, "load_windowed", load, CUFFT_CB_LD_REAL, window);
    if (how.store == by::lto) attach(plan, "store_power", store, CUFFT_CB_ST_COMPLEX, power);
    std::size_t work_bytes = 0;
    CUFFT_CHECK(cufftMakePlan1d(plan, Length, CUFFT_R2C, frames, &work_bytes));

    void* function = nullptr;
    if (how.load == by::pointer) {
      CUDA_CHECK(cudaMemcpyFromSymbol(&function, load_symbol<Length>, sizeof function));
      CUFFT_CHECK(cufftXtSetCallback(plan, &function, CUFFT_CB_LD_REAL, &window));
    }
    if (how.store == by::pointer) {
      CUDA_CHECK(cudaMemcpyFromSymbol(&function, store_symbol, sizeof function));
      CUFFT_CHECK(cufftXtSetCallback(plan, &function, CUFFT_CB_ST_COMPLEX, &power));
    }
  }

  void run(cufftHandle plan, method how) {
    auto* input = reinterpret_cast<cufftReal*>(signal_.data());
    if (how.load == by::kernel) {
      const std::size_t n = signal_.size() / 4;
      apply_window<Length><<<tutorial::blocks_for(n), tutorial::block_size>>>(
          reinterpret_cast<short4*>(signal_.data()), reinterpret_cast<float4*>(window_.data()),
          reinterpret_cast<float4*>(windowed_.data()), n);
      input = windowed_.data();
    }
    CUFFT_CHECK(cufftExecR2C(plan, input, output_.data()));
    if (how.store == by::kernel) {
      const std::size_t n = power_.size() / 2;
      take_power<<<tutorial::blocks_for(n), tutorial::block_size>>>(
          reinterpret_cast<float4*>(output_.data()), reinterpret_cast<float2*>(power_.data()), n);
    }
  }

  // Checks some bins of the first, a middle and the last frame, and then clears the result.
  void check() {
    const std::vector<float> power = power_.to_host();
    for (const std::size_t frame : {std::size_t{0}, frames / 3, frames - 1}) {
      for (const std::size_t bin : {0, 1, 20, 21, Length / 3, Length / 2}) {
        check_bin(host_signal_, host_window_, power, frame, bin);
      }
    }
    CUDA_CHECK(cudaMemset(power_.data(), 0, power_.bytes()));
  }

 private:
  static constexpr std::size_t frames = (std::size_t{1} << 25) / Length * 2;
  std::vector<short> host_signal_ = noisy_tone(frames * Length, Length, 20);
  std::vector<float> host_window_ = hann_window(Length);
  tutorial::device_buffer<short> signal_{host_signal_};
  tutorial::device_buffer<float> window_{host_window_};
  tutorial::device_buffer<float> windowed_{frames * Length};
  tutorial::device_buffer<cufftComplex> output_{frames * (Length / 2 + 1)};
  tutorial::device_buffer<float> power_{output_.size()};
};

void print_row(int length, const std::vector<double>& times, int digits) {
  std::printf("%6d", length);
  for (const double time : times) std::printf(" %9.*f", digits, time);
  std::puts("");
}

// Prints the time of one run, and returns the times of planning.
template <int Length>
static std::pair<int, std::vector<double>> measure() {
  spectrum_job<Length> job;
  const std::array<fft_plan, methods.size()> plans;
  std::vector<double> planning;
  std::vector<std::function<void()>> runs;
  for (std::size_t k = 0; k < methods.size(); ++k) {
    planning.push_back(tutorial::time_once([&] { job.prepare(plans[k].get(), methods[k]); }));
    runs.emplace_back([&, k] { job.run(plans[k].get(), methods[k]); });
    runs.back()();
    job.check();
  }
  print_row(Length, tutorial::milliseconds(runs, 10), 3);
  return {Length, planning};
}

void benchmark() {
  tutorial::require_free_memory(std::size_t{3} << 30);
  std::puts("ms for one run\n        separate   pointer   pointer       LTO       LTO");
  std::puts("length   kernels      both     store      both     store");
  const auto planning = {measure<64>(),   measure<256>(),   measure<1000>(), measure<1024>(),
                         measure<4096>(), measure<16384>(), measure<65536>()};
  std::puts("\nms to make the same plans");
  for (const auto& [length, times] : planning) print_row(length, times, 1);
}

int main() {
  setenv("CUDA_CACHE_DISABLE", "1", 1);
  return tutorial::run(benchmark);
}
