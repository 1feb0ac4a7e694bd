// Tests the parser, the operations, the escape loop and the options, all on the CPU. The random
// formulas and random text are seeded.
// $ nvcc -std=c++17 -O1 -rdc=true -I../common tests/parser_test.cu -o parser_test
// $ ./parser_test
#include "../interpreter.cuh"
#include "../options.hpp"
#include "../parser.hpp"
#include "random_formula.hpp"

using fractal::parser;

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error("untrue: " + what);
}

exact evaluate(const fractal::tape& formula, exact z, exact c) {
  for (int k = 0; k < formula.count; ++k) {
    if (formula.steps[k].slot >= fractal::max_slots) throw std::runtime_error("too many slots");
  }
  fractal::complex zs[] = {{static_cast<float>(z.real()), static_cast<float>(z.imag())}};
  const fractal::complex cs[] = {{static_cast<float>(c.real()), static_cast<float>(c.imag())}};
  fractal::interpreter{formula}(zs, cs);
  return {zs[0].re, zs[0].im};
}

exact random_point(std::mt19937& random) {
  const auto part = [&] { return (static_cast<double>(random() % 4096) - 2047.5) / 1024; };
  return {part(), part()};
}

void test_operations() {
  std::mt19937 random(1);
  for (const sample& formula : each_operation()) {
    for (int k = 0; k < 1000; ++k) {
      const exact z = random_point(random), c = random_point(random);
      if (is_near(evaluate(parser(formula.text).parse(), z, c), formula.value(z, c))) continue;
      throw std::runtime_error(formula.text + " is wrong");
    }
  }
  std::puts("every operation matches std::complex");
}

// A random formula can overflow a float, or land on the cut of log, where the sign of a zero
// decides. So a few may differ. A mistake in the parser would spoil a large share.
void test_formulas() {
  std::mt19937 random(2);
  int compared = 0, differing = 0;
  for (int k = 0; k < 20'000; ++k) {
    const sample formula = random_formula(random, 4);
    const fractal::tape parsed = parser(formula.text).parse();
    const exact z = random_point(random), c = random_point(random);
    const exact expected = formula.value(z, c);
    if (!(std::abs(expected) < 1e6)) continue;
    ++compared;
    if (is_near(evaluate(parsed, z, c), expected, 1e-2)) continue;
    ++differing;
    const bool is_plain = formula.text.find_first_of("lxs/^") == std::string::npos;
    if (is_plain) throw std::runtime_error(formula.text + " is wrong");
  }
  if (compared < 18'000 || differing > compared / 200)
    throw std::runtime_error(std::to_string(differing) + " of " + std::to_string(compared) +
                             " differ");
  std::puts("random formulas match std::complex");
}

void test_deepest() {
  std::string text = "(z+c)^3";
  for (int level = 1; level < fractal::max_nesting; ++level)
    text.insert(0, "z*z+(z+c)*(").append(")");
  const exact z(0.25, 0.5), c(-0.5, 0.125);
  exact expected = std::pow(z + c, 3);
  for (int level = 0; level < fractal::max_nesting - 1; ++level)
    expected = z * z + (z + c) * expected;
  if (!is_near(evaluate(parser(text).parse(), z, c), expected)) throw std::runtime_error("nesting");
  if (evaluate(parser(std::string(200, '-') + "z").parse(), z, c) != z)
    throw std::runtime_error("minus");
  std::puts("the deepest formulas are right");
}

exact value_of(const std::string& text, exact z) { return evaluate(parser(text).parse(), z, 0); }

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int k = 0; k < times; ++k) all += text;
  return all;
}

bool is_refused(const std::string& text) {
  try {
    parser(text).parse();
  } catch (const std::invalid_argument&) {
    return true;
  }
  return false;
}

void test_limits() {
  const exact z(0.875, 0.5);
  require(value_of("z" + repeated(" ", 499), z) == z, "500 characters are accepted");
  require(value_of(repeated("-", 256) + "z", z) == z, "256 steps are accepted");
  require(is_refused(repeated("-", 257) + "z"), "257 steps are refused");
  require(is_near(value_of("z^-64", z), std::pow(z, -64)), "the power -64 is accepted");
  require(value_of("z + 0", z) == z, "the number 0 is accepted");
  require(is_near(value_of("\tz ^ 2 ", z), z * z), "spaces may surround a power");
  require(is_near(value_of("log(-1)", z), std::log(exact(-1))), "log(-1) is pi times i");

  // Two values wait outside the brackets, and two more inside each pair.
  std::string text = "z*z+z^2*z^2";
  exact expected = z * z + z * z * z * z;
  for (int level = 0; level < fractal::max_nesting; ++level) {
    text.insert(0, "z*z+z^2*(").append(")");
    expected = z * z + z * z * expected;
  }
  require(is_near(value_of(text, z), expected), "there are slots for the fullest formula");
  std::puts("formulas at the limits are right");
}

void test_cheap_steps() {
  const std::pair<const char*, fractal::op> cases[] = {{"z^2 + c", fractal::op::square_add},
                                                       {"z + 2", fractal::op::add_real},
                                                       {"z * 2", fractal::op::multiply_real},
                                                       {"2 * z", fractal::op::multiply_real}};
  for (const auto& [text, what] : cases) {
    const fractal::tape formula = parser(text).parse();
    require(formula.count == 1 && formula.steps[0].what == what,
            std::string(text) + " is one cheap step");
  }
  std::puts("the common cases take one cheap step");
}

// A formula for two pixels, which only notes what its first turn is given.
struct first_turn {
  mutable bool is_noted = false;
  mutable fractal::complex left_c{}, right_c{}, right_z{};

  EITHER void operator()(const fractal::complex* z, const fractal::complex* c) const {
    if (is_noted) return;
    is_noted = true;
    left_c = c[0];
    right_c = c[1];
    right_z = z[1];
  }
};

void test_points() {
  const fractal::view v{6, 4, 1, {10, -20}, 0.5F};
  first_turn seen;
  unsigned colours[2];
  fractal::colour_pixels(v, 0, 3, seen, colours);
  tutorial::expect<float>("c at the top left", {seen.left_c.re, seen.left_c.im}, {8.75, -19.25});
  tutorial::expect<float>("c beside it", {seen.right_c.re, seen.right_c.im}, {9.25, -19.25});
  tutorial::expect<float>("z starts as c", {seen.right_z.re, seen.right_z.im}, {9.25, -19.25});
}

// A formula that keeps a point at `before` until the turn `last`, which takes it to `after`.
struct jump {
  int last;
  float before, after;
  mutable int turn = 0;

  EITHER void operator()(fractal::complex* z, const fractal::complex* /*c*/) const {
    ++turn;
    *z = {turn < last ? before : after, 0};
  }
};

unsigned colour_of_jump(int iterations, int last, float before, float after) {
  unsigned colours[1];
  fractal::colour_pixels({1, 1, iterations, {0, 0}, 1}, 0, 0, jump{last, before, after}, colours);
  return colours[0];
}

void test_escapes() {
  constexpr unsigned inside = 0x05040c;
  for (int iterations = 1; iterations <= 9; ++iterations) {
    require(colour_of_jump(iterations, iterations, 1, 100) != inside, "the last turn counts");
    require(colour_of_jump(iterations, iterations + 1, 1, 100) == inside, "no later turn counts");
  }
  require(colour_of_jump(9, 5, 1, 64) == inside, "a point of size 64 stays");
  require(colour_of_jump(9, 5, 1, 64.01F) != inside, "a larger point escapes");
  require(colour_of_jump(9, 5, 1, NAN) != inside, "NaN escapes");
  require(colour_of_jump(9, 5, 1, NAN) == colour_of_jump(9, 5, 1, INFINITY),
          "NaN looks like an overflow");
  std::puts("a point escapes on the right turn");

  std::printf("colours:");
  for (const int last : {1, 3, 10, 100}) std::printf(" %06x", colour_of_jump(256, last, 10, 100));
  std::printf(" %06x", colour_of_jump(256, 10, 0, 100));
  std::printf(" %06x\n", colour_of_jump(256, 10, 10, INFINITY));
}

void show_options(const std::vector<std::string>& words) {
  const options o = read_options(words);
  std::printf("%dx%d, %d iterations, center %g,%g, zoom %g\n", o.width, o.height, o.iterations, o.x,
              o.y, o.zoom);
}

void test_options() {
  show_options({});
  show_options(
      {"--size", "8192x1", "--iterations", "65536", "--center", "1e6,-1e6", "--zoom", "100000"});
  show_options(
      {"--size", "1x8192", "--iterations", "1", "--center", "-1e6,1e6", "--zoom", "0.001"});

  const std::vector<std::string> outside[] = {
      {"--size", "10x0"},         {"--size", "10x8193"},      {"--iterations", "0"},
      {"--center", "1000001,0"},  {"--center", "-1000001,0"}, {"--center", "0,1000001"},
      {"--center", "0,-1000001"}, {"--center", "1e99,0"},     {"--zoom", "100001"},
      {"--zoom", "0.00099"},      {"--out", ".bmp"},          {"--out", "a.bmp.png"}};
  for (const std::vector<std::string>& words : outside) {
    try {
      read_options(words);
    } catch (const std::invalid_argument&) {
      continue;
    }
    throw std::runtime_error(words[0] + " " + words[1] + " was accepted");
  }
  std::puts("options just outside their limits are refused");
}

void test_text() {
  std::mt19937 random(3);
  const char* const pieces[] = {"z", "c", "i", "(", ")", "+", "-",    "*",
                                "/", "^", "2", ".", "e", " ", "sin(", "99999999999"};
  int accepted = 0;
  for (int k = 0; k < 100'000; ++k) {
    std::string text;
    for (auto length = random() % 12; length > 0; --length) {
      text += random() % 20 == 0 ? std::string(1, static_cast<char>(random()))
                                 : pieces[random() % std::size(pieces)];
    }
    try {
      evaluate(parser(text).parse(), 1, 1);
      ++accepted;
    } catch (const std::invalid_argument& mistake) {
      const std::string message = mistake.what();
      const std::size_t caret = message.size() - message.rfind('\n') - 4;
      const bool is_printable = std::all_of(message.begin(), message.end(), [](char c) {
        return c == '\n' || (c >= ' ' && c <= '~');
      });
      if (message.back() != '^' || caret > text.size() || !is_printable) throw;
    }
  }
  if (accepted < 1000) throw std::runtime_error("hardly any text was accepted");
  std::puts("random text is accepted, or refused with a caret");
}

int main() {
  static_cast<void>(fractal::draw_interpreted);  // Only the functor is tested here.
  return tutorial::exit_status_of([] {
    test_operations();
    test_formulas();
    test_deepest();
    test_limits();
    test_cheap_steps();
    test_text();
    test_points();
    test_escapes();
    test_options();
  });
}
