// Checks exercise 09. There is nothing to edit here.
#pragma once

#include "verify.hpp"

void lesson() {
  unsigned long long work = 0, made = 0;
  for (const std::string signs : {"+*-", "*--+", "-"}) {
    const tutorial::device_buffer<char> steps(std::vector<char>(signs.begin(), signs.end()));
    const auto run = [&](const float* a, const float* b, float* out, std::size_t n) {
      work += n * signs.size();
      launch(steps.data(), static_cast<int>(signs.size()), a, b, out, n);
    };
    tutorial::verify('"' + signs + '"', run, [&](float x, float y) {
      for (const char sign : signs) x = sign == '+' ? x + y : sign == '-' ? x - y : x * y;
      return x;
    });
  }
  CUDA_CHECK(cudaMemcpyFromSymbol(&made, choices, sizeof made));
  if (made == 0) throw std::runtime_error("the kernel must make its choices with choose()");
  if (made * 6 > work) {
    throw std::runtime_error("each choice serves only " + std::to_string(work / made) +
                             " element(s)");
  }
  std::puts("each choice serves at least 6 elements");
}

int main() { return tutorial::run(lesson); }
