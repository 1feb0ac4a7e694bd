/// @file
/// The timer of the chapters' small benchmarks.
///
/// **Threads and captures.** Timing waits for the whole device, so it counts other threads' kernels
/// too, and it spoils any stream capture that is under way.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>

#include "tutorial.hpp"

namespace tutorial {

/// The milliseconds that @p work takes by the host's clock, with the GPU work that it starts.
template <typename Work>
static double time_once(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  CUDA_CHECK_LAUNCH();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

/// The middle one of @p values, which must not be empty.
inline double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

/// The milliseconds that each of @p works takes, as the median of nine rounds after a warm-up.
/// In a round they take turns, so that none has the GPU at its warmest, and each is called
/// @p repeats times in a row, which makes it long enough for the host's clock.
static inline std::vector<double> milliseconds(const std::vector<std::function<void()>>& works,
                                               int repeats = 20) {
  for (const auto& work : works) time_once(work);
  std::vector<std::vector<double>> rounds(works.size());
  for (int round = 0; round < 9; ++round) {
    for (std::size_t k = 0; k < works.size(); ++k) {
      const double total = time_once([&] {
        for (int i = 0; i < repeats; ++i) works[k]();
      });
      rounds[k].push_back(total / repeats);
    }
  }
  std::vector<double> medians(works.size());
  std::transform(rounds.begin(), rounds.end(), medians.begin(), median);
  return medians;
}

}  // namespace tutorial
