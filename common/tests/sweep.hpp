// What the chapters' tests/sweep programs share.
#pragma once

#include "../verify.hpp"

/// Verifies `launch(first..., a, b, out, n)` on arrays of T.
template <typename T = float, typename Reference, typename Launch, typename... First>
void sweep(const std::string& name, Reference reference, Launch launch, const First&... first) {
  tutorial::verify<T>(name, [&](auto... arrays) { launch(first..., arrays...); }, reference);
}

inline float three_a_plus_b(float a, float b) { return 3 * a + b; }
