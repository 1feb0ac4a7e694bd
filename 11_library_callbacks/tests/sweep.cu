// Tests the chapter's reductions and sorts at awkward lengths. Each program is included in a
// namespace, where its main is an ordinary function, so its headers must be included first.
// $ nvcc -std=c++17 -arch=native -rdc=true -I../common tests/sweep.cu -o sweep
// $ ./sweep
#include <variant>

#include "../algorithms.cuh"
#include "lengths.hpp"

// NOLINTBEGIN(bugprone-suspicious-include)
namespace listed {
#include "../main.cu"
}
namespace fetched {
#include "../by_pointer.cu"
}
// NOLINTEND(bugprone-suspicious-include)

void test_largest_ignores_nan() {
  const tutorial::device_buffer<float> data(std::vector<float>{NAN, 3, NAN, 5, NAN});
  const float largest = listed::reduce(listed::largest{}, data.data(), data.size());
  tutorial::expect<float>("largest among NaNs", {largest}, {5});
}

void test() {
  check_reduction("sum", 0, std::plus<>{},
                  [](auto... in) { return listed::reduce(listed::sum{}, in...); });
  check_reduction("largest", -INFINITY, fmaxf,
                  [](auto... in) { return listed::reduce(listed::largest{}, in...); });
  check_reduction("sum by pointer", 0, std::plus<>{}, [](auto... in) {
    return reduce_with(fetched::fetch(fetched::add_symbol), 0, in...);
  });
  check_reduction("sum from 100.5", 100.5F, std::plus<>{},
                  [](auto... in) { return reduce_with(listed::sum{}, 100.5F, in...); });
  test_largest_ignores_nan();

  check_sort("descending", std::greater<>{},
             [](auto... data) { listed::sort(listed::descending{}, data...); });
  check_sort(
      "nearest", [](float a, float b) { return std::abs(a + 7.0625F) < std::abs(b + 7.0625F); },
      [](auto... data) { listed::sort(listed::nearest_to{-7.0625F}, data...); });
  check_sort("descending by pointer", std::greater<>{},
             [](auto... data) { sort_with(fetched::fetch(fetched::greater_symbol), data...); });
}

int main() { return tutorial::run(test); }
