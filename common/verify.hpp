/// @file
/// What tests and benchmarks need beyond tutorial.hpp: a comparison of a kernel with the CPU at
/// awkward lengths, and a check for free memory.
///
/// **Threads and captures.** Any thread may call these functions. verify() allocates memory and
/// waits for the whole device, so do not call it while any stream is being captured.
#pragma once

#include <algorithm>
#include <cmath>
#include <random>

#include "tutorial.hpp"

namespace tutorial {

/// Tests a GPU operation against the CPU, at lengths that find mistakes in bounds and tails.
/// @param name       What to call the operation in the line that is printed.
/// @param launch     `launch(a, b, out, n)` starts the GPU work on three device arrays.
/// @param reference  `reference(x, y)` computes one element on the CPU.
/// @param shown      The first pair of inputs, whose result is printed. The rest are random.
/// @throws std::runtime_error at a wrong element or a write past the end; cuda_error at a fault.
template <typename T = float, typename Launch, typename Reference>
void verify(const std::string& name, Launch launch, Reference reference,
            std::pair<T, T> shown = {2, 10}) {
  constexpr T unwritten = (std::numeric_limits<T>::max)();
  constexpr double tolerance = 16 * std::numeric_limits<T>::epsilon();  // 0 for integers.
  // An input is never 0, and has few enough bits that the product of two is exact. A double gets
  // 26 of them, which is more than a float can hold.
  constexpr int fraction_bits = std::is_integral_v<T> ? 0 : std::is_same_v<T, float> ? 2 : 21;
  constexpr int bound = std::is_integral_v<T> ? 100 : 25 << fraction_bits;
  std::minstd_rand random;
  const auto draw = [&] {
    const int odd = 2 * static_cast<int>(random() % bound) + 1 - bound;
    return std::is_integral_v<T> ? static_cast<T>(odd)
                                 : static_cast<T>(std::ldexp(odd, -fraction_bits));
  };

  double result = 0;
  for (const std::size_t n : {0, 1, 2, 255, 256, 257, 1025, 100'003}) {
    std::vector<T> a(n, shown.first);
    std::vector<T> b(n, shown.second);
    for (std::size_t i = 1; i < n; ++i) {
      a[i] = draw();
      b[i] = draw();
    }
    const device_buffer<T> device_a(a);
    const device_buffer<T> device_b(b);
    device_buffer<T> device_out(std::vector<T>(n + 1, unwritten));

    launch(device_a.data(), device_b.data(), device_out.data(), n);
    CUDA_CHECK_LAUNCH();

    const std::vector<T> out = device_out.to_host();
    if (out[n] != unwritten) throw std::runtime_error(name + ": wrote past the end of the output");
    for (std::size_t i = 0; i < n; ++i) {
      const T expected = static_cast<T>(reference(a[i], b[i]));
      const double x = out[i];
      const double y = expected;
      const bool close = std::abs(x - y) / (std::max)(1.0, std::abs(y)) < tolerance;
      if (out[i] == expected || close || (std::isnan(x) && std::isnan(y))) continue;
      throw wrong_element(name, i, out[i], expected);
    }
    result = out[0];
  }
  std::printf("%s(%g, %g) = %g; every element matches the CPU\n", name.c_str(),
              static_cast<double>(shown.first), static_cast<double>(shown.second), result);
}

/// Returns if the current device has @p bytes of memory free.
/// @throws no_gpu, with both amounts, if it has less.
inline void require_free_memory(std::size_t bytes) {
  std::size_t free = 0;
  std::size_t total = 0;
  CUDA_CHECK(cudaMemGetInfo(&free, &total));
  if (free >= bytes) return;
  throw no_gpu("This program needs " + std::to_string(bytes >> 20) +
               " MiB of free GPU memory, and found " + std::to_string(free >> 20) + " MiB.");
}

}  // namespace tutorial
