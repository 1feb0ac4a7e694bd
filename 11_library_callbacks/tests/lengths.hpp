// Compares a reduction or a sort with the CPU's, at lengths round the libraries' tile sizes.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <random>

#include "tutorial.hpp"

// Small negative multiples of 1/4. Their sum is exact, and both a wrong identity of 0 and a
// conversion to int show.
inline std::vector<std::vector<float>> inputs() {
  std::minstd_rand random;
  std::vector<std::vector<float>> all;
  for (const std::size_t n : {0, 1, 2, 257, 4097, 300'007}) {
    for (float& x : all.emplace_back(n)) x = -static_cast<float>(1 + random() % 50) / 4;
  }
  return all;
}

template <typename Op, typename Reduce>
void check_reduction(const std::string& name, float identity, Op op, Reduce reduce) {
  for (const std::vector<float>& input : inputs()) {
    const tutorial::device_buffer<float> data(input);
    const float expected = std::accumulate(input.begin(), input.end(), identity, op);
    const float got = reduce(data.data(), data.size());
    if (got != expected) throw tutorial::wrong_element(name, input.size(), got, expected);
  }
  std::printf("%s: every length matches the CPU\n", name.c_str());
}

template <typename Compare, typename Sort>
void check_sort(const std::string& name, Compare before, Sort sort) {
  for (std::vector<float>& input : inputs()) {
    tutorial::device_buffer<float> data(input);
    sort(data.data(), data.size());
    std::sort(input.begin(), input.end(), before);
    if (data.to_host() != input) throw std::runtime_error(name + ": the order is wrong");
  }
  std::printf("%s: every length matches the CPU\n", name.c_str());
}
