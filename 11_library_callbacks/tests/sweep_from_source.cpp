// Tests the reduction from source at awkward lengths.
// $ nvcc -std=c++17 -I../common tests/sweep_from_source.cpp -lnvrtc -o sweep_from_source
// $ ./sweep_from_source
#include <cmath>

#include "jit.hpp"
#include "lengths.hpp"

namespace typed {
#include "../from_source.cpp"  // NOLINT(bugprone-suspicious-include)
}

void test() {
  const auto sum =
      typed::compile_reduction("__device__ float op(float a, float b) { return a+b; }");
  check_reduction("sum", 0, std::plus<>{},
                  [&](auto... in) { return typed::reduce(sum, 0, in...); });
  const auto largest =
      typed::compile_reduction("__device__ float op(float a, float b) { return fmaxf(a, b); }");
  check_reduction("largest", -INFINITY, fmaxf,
                  [&](auto... in) { return typed::reduce(largest, -INFINITY, in...); });
}

int main() { return tutorial::run(test); }
