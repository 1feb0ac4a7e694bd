/// @file
/// The task that the cuFFT programs share: its input, and a check of its result on the CPU.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <random>

#include "tutorial.hpp"

/// A loud tone of @p cycles cycles in each @p length samples, with some noise.
inline std::vector<short> noisy_tone(std::size_t samples, std::size_t length, int cycles) {
  std::minstd_rand random;
  std::vector<double> tone(length);
  for (std::size_t i = 0; i < length; ++i) {
    tone[i] =
        8000 * std::sin(2 * M_PI * cycles * static_cast<double>(i) / static_cast<double>(length));
  }
  std::vector<short> signal(samples);
  for (std::size_t i = 0; i < samples; ++i) {
    signal[i] = static_cast<short>(tone[i % length] + static_cast<double>(random() % 2001) - 1000);
  }
  return signal;
}

/// Weights that rise from 0 to 1 and fall again, so that a frame has no sharp edges.
inline std::vector<float> hann_window(std::size_t length) {
  std::vector<float> window(length);
  for (std::size_t i = 0; i < length; ++i) {
    const double angle = 2 * M_PI * static_cast<double>(i) / static_cast<double>(length);
    window[i] = static_cast<float>(0.5 - 0.5 * std::cos(angle));
  }
  return window;
}

/// Checks one frequency of one frame against the definition of the transform.
/// @throws std::runtime_error if it differs by more than the rounding of floats explains.
inline void check_bin(const std::vector<short>& signal, const std::vector<float>& window,
                      const std::vector<float>& power, std::size_t frame, std::size_t bin) {
  const std::size_t length = window.size();
  std::complex<double> sum = 0;
  double scale = 0;
  for (std::size_t i = 0; i < length; ++i) {
    const double sample = signal[frame * length + i] * static_cast<double>(window[i]);
    const double turns = static_cast<double>(bin * i % length) / static_cast<double>(length);
    sum += sample * std::polar(1.0, -2 * M_PI * turns);
    scale += std::abs(sample);
  }
  const std::size_t at = frame * (length / 2 + 1) + bin;
  if (std::abs(std::sqrt(power.at(at)) - std::abs(sum)) <= 2e-6 * scale) return;
  throw tutorial::wrong_element("power", at, power[at], static_cast<float>(std::norm(sum)));
}

/// Checks every frequency of every frame, and prints the first frame's loudest.
inline void check_spectrum(const std::vector<short>& signal, const std::vector<float>& window,
                           const std::vector<float>& power) {
  const std::size_t bins = window.size() / 2 + 1;
  for (std::size_t frame = 0; frame < signal.size() / window.size(); ++frame) {
    for (std::size_t bin = 0; bin < bins; ++bin) check_bin(signal, window, power, frame, bin);
  }
  const std::ptrdiff_t loudest = std::max_element(power.data(), power.data() + bins) - power.data();
  std::printf("the loudest bin is %td; every bin matches the CPU\n", loudest);
}
