/// @file
/// What the exercises' checks share: running a case, and saying exactly how it failed.
///
/// **Threads and captures.** The checks wait for the whole device, so they belong in a program with
/// one thread and no stream capture.
#pragma once

#include <algorithm>
#include <cmath>
#include <sstream>
#include <string>
#include <vector>

#include "tutorial.hpp"

// A starter has parameters that the learner has yet to use.
#pragma GCC diagnostic ignored "-Wunused-parameter"

/// Helpers for the checks of the exercises.
namespace exercise {

/// A value as text, with enough digits to tell it from its neighbours.
template <typename T>
std::string text(const T& value) {
  std::ostringstream stream;
  if constexpr (std::is_floating_point_v<T>) stream.precision(std::numeric_limits<T>::digits10 + 1);
  stream << value;
  return stream.str();
}

/// Ends the check. @throws std::runtime_error with the four parts laid out.
[[noreturn]] inline void fail(const std::string& name, const std::string& input,
                              const std::string& expected, const std::string& got) {
  throw std::runtime_error("this case failed: " + name + "\n  input:    " + input +
                           "\n  expected: " + expected + "\n  got:      " + got);
}

/// Reports a case that has passed.
inline void pass(const std::string& name) { std::printf("passed: %s\n", name.c_str()); }

/// Runs the learner's code and waits for its kernels. Whatever it throws fails the case.
template <typename Work>
void attempt(const std::string& name, const std::string& input, const std::string& expected,
             Work work) {
  try {
    work();
    CUDA_CHECK_LAUNCH();
  } catch (const std::exception& error) {
    fail(name, input, expected, error.what());
  }
}

/// Checks that `launch(in, out, n)` gives `out[i] = reference(in[i])`, and writes nothing else.
/// It tries the first element of @p input alone, and then all of them.
template <typename In, typename Launch, typename Reference>
void check_each(const std::string& name, const std::vector<In>& input, Launch launch,
                Reference reference) {
  using result = decltype(reference(input[0]));
  constexpr result unwritten = (std::numeric_limits<result>::max)();
  constexpr double tolerance = 64 * std::numeric_limits<result>::epsilon();
  const tutorial::device_buffer<In> in(input);

  for (const std::size_t n : {std::size_t{1}, input.size()}) {
    const std::string where = name + ", with n = " + text(n);
    tutorial::device_buffer<result> out(std::vector<result>(n + 1, unwritten));
    attempt(where, text(input[0]), text(reference(input[0])),
            [&] { launch(in.data(), out.data(), n); });

    const std::vector<result> got = out.to_host();
    for (std::size_t i = 0; i < n; ++i) {
      const double expected = reference(input[i]);
      if (std::abs(got[i] - expected) <= tolerance * (std::max)(1.0, std::abs(expected))) continue;
      fail(where + ", element " + text(i), text(input[i]), text(reference(input[i])),
           got[i] == unwritten ? "nothing: the element was never written" : text(got[i]));
    }
    if (got[n] != unwritten) {
      fail(where + ", element " + text(n), "none: it is past the end", "no write", text(got[n]));
    }
  }
  pass(name);
}

/// Checks that @p find refuses a name that it does not know, with std::invalid_argument.
template <typename Find>
void check_refusal(const std::string& unknown, Find find,
                   const std::string& name = "an unknown name is refused") {
  std::string got = "no exception";
  try {
    find(unknown);
  } catch (const std::invalid_argument&) {
    return pass(name);
  } catch (const std::exception& error) {
    got = std::string("another exception: ") + error.what();
  }
  fail(name, unknown, "std::invalid_argument", got);
}

/// 1,001 values between @p low and @p high, in no order. That length ends in mid-block.
template <typename T>
std::vector<T> values(double low, double high) {
  std::vector<T> all(1001);
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i] =
        static_cast<T>(low + (high - low) * static_cast<double>((i * 379 + 750) % 1001) / 1000);
  }
  return all;
}

/// Prints the line by which the runner knows that the check came to its end.
inline void finish() { std::puts("Every case passes."); }

}  // namespace exercise
