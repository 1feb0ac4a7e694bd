/// @file
/// Turns the user's text into a tape, or says what is wrong with it.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "tutorial.hpp"
// After the runtime's header, which defines __host__ and __device__ for any compiler.
#include "tape.cuh"

namespace fractal {

constexpr std::size_t max_length = 500;
constexpr int max_power = 64;

/// A recursive-descent parser: each rule of the grammar is a function, which returns the steps that
/// leave its value in x.
class parser {
 public:
  explicit parser(std::string text) : text_(std::move(text)) {}

  /// @throws std::invalid_argument with the cause, the formula, and a caret.
  tape parse() {
    if (text_.size() > max_length)
      throw std::invalid_argument("a formula has at most 500 characters");
    steps all = sum(0);
    if (next_is(')')) fail("this bracket closes nothing");
    if (at_ < text_.size()) fail("expected + - * / or the end");
    if (all[0].with == operand::z) all.erase(all.begin());  // x starts as z.
    if (all.size() > max_steps) throw std::invalid_argument("a formula has at most 256 steps");
    tape result{};
    result.count = static_cast<int>(all.size());
    std::copy(all.begin(), all.end(), result.steps);
    return result;
  }

 private:
  using steps = std::vector<step>;

  // sum: product, and then any number of (+ or -) product.
  steps sum(int depth) {
    steps left = product(depth);
    while (next_is('+') || next_is('-')) {
      const op what = text_[at_++] == '+' ? op::add : op::subtract;
      left = combine(left, what, product(depth));
    }
    return left;
  }

  // product: power, and then any number of (* or /) power.
  steps product(int depth) {
    steps left = power(depth);
    while (next_is('*') || next_is('/')) {
      const bool divides = text_[at_++] == '/';
      steps right = power(depth);
      if (divides) right.push_back({op::reciprocal});
      left = combine(left, op::multiply, right);
    }
    return left;
  }

  // power: -power, or value, or value ^ whole number.
  steps power(int depth) {
    if (take('-')) return then(power(depth), {op::negate});
    steps base = value(depth);
    if (!take('^')) return base;
    next_is(' ');
    const std::size_t start = at_;
    int exponent = 0;
    if (!read(exponent) || text_[at_] == '.' || exponent < -max_power || exponent > max_power) {
      at_ = start;
      fail("a power must be a whole number from -64 to 64");
    }
    if (exponent == 0) return {{op::load, operand::number, 0, {1, 0}}};

    // Square for each binary digit after the first, and multiply by the base where the digit is 1.
    const int size = std::abs(exponent);
    step times_base{op::multiply, operand::saved};
    if (base.size() == 1) times_base = {op::multiply, base[0].with, 0, base[0].number};
    if (base.size() > 1 && (size & (size - 1)) != 0) base.push_back({op::save});
    for (int digit = std::ilogb(size) - 1; digit >= 0; --digit) {
      base.push_back({op::square});
      if (size >> digit & 1) base.push_back(times_base);
    }
    return exponent > 0 ? base : then(base, {op::reciprocal});
  }

  // value: a number, perhaps with i after it; i, z or c; (sum); or function(sum).
  steps value(int depth) {
    if (next_is('(')) return bracketed(depth);
    const std::size_t start = at_;
    if (text_.find_first_of("0123456789.", at_) == at_) {
      float number = 0;
      if (!read(number) || (number != 0 && !std::isnormal(number))) {
        at_ = start;
        fail("this is not a number that a float can hold");
      }
      if (text_[at_] != 'i') return {{op::load, operand::number, 0, {number, 0}}};
      ++at_;
      if (next_is('^')) fail("say which you mean, as in (2i)^2 or 2 * i^2");
      return {{op::load, operand::number, 0, {0, number}}};
    }

    while (std::isalpha(static_cast<unsigned char>(text_[at_]))) ++at_;
    const std::string name = text_.substr(start, at_ - start);
    if (name == "z") return {{op::load, operand::z}};
    if (name == "c") return {{op::load, operand::c}};
    if (name == "i") return {{op::load, operand::number, 0, {0, 1}}};
#define ENTRY(name) {#name, op::name},
    static const std::map<std::string, op> functions{FOR_USERS(ENTRY)};
#undef ENTRY
    if (functions.count(name) > 0) return then(bracketed(depth), {functions.at(name)});
    at_ = start;
    if (name.empty()) fail("expected a number, z, c, i, a function or (");
    fail("unknown name; there are z c i conj abs re im exp log sin cos");
  }

  steps bracketed(int depth) {
    if (!next_is('(')) fail("expected ( after a function");
    if (depth == max_nesting) fail("brackets nest at most 12 deep");
    ++at_;
    steps inside = sum(depth + 1);
    if (!take(')')) fail("expected + - * / or )");
    return inside;
  }

  static steps then(steps first, step last) {
    // Three common cases have cheaper steps of their own.
    const bool is_real = last.with == operand::number && last.number.im == 0;
    if (first.back().what == op::square && last.what == op::add) {
      first.pop_back();
      last.what = op::square_add;
    }
    if (is_real && last.what == op::add) last.what = op::add_real;
    if (is_real && last.what == op::multiply) last.what = op::multiply_real;
    first.push_back(last);
    return first;
  }

  // The steps for `left what right`. A side of one step is a plain load, and becomes an operand.
  static steps combine(steps left, op what, steps right) {
    const bool number_first = left.size() == 1 && left[0].with == operand::number;
    if (number_first && what == op::multiply) std::swap(left, right);
    if (right.size() == 1) return then(left, {what, right[0].with, 0, right[0].number});
    if (what == op::subtract) what = op::subtract_from;  // From here on, x is the right side.
    if (left.size() == 1) return combine(right, what, left);
    unsigned short slot = 0;  // The left value waits in a slot that the right side does not use.
    for (const step& s : right) {
      if (s.what == op::save && s.slot >= slot) slot = s.slot + 1;
    }
    left.push_back({op::save, operand::z, slot});
    left.insert(left.end(), right.begin(), right.end());
    return then(left, {what, operand::saved, slot});
  }

  // Skips spaces, and looks at the next character.
  bool next_is(char wanted) {
    while (std::isspace(static_cast<unsigned char>(text_[at_]))) ++at_;
    return text_[at_] == wanted;
  }

  bool take(char wanted) {
    if (!next_is(wanted)) return false;
    ++at_;
    return true;
  }

  template <typename Number>
  bool read(Number& number) {
    const auto [end, error] = std::from_chars(&text_[at_], &text_[text_.size()], number);
    at_ = end - text_.data();
    return error == std::errc{};
  }

  [[noreturn]] void fail(const std::string& cause) const {
    std::string shown = text_;  // Control characters must not reach the terminal.
    for (char& c : shown) c = std::isspace(c & 255) ? ' ' : std::isprint(c & 255) ? c : '?';
    throw std::invalid_argument(cause + "\n  " + shown + "\n  " + std::string(at_, ' ') + "^");
  }

  std::string text_;
  std::size_t at_ = 0;
};

}  // namespace fractal
