// Tests that the tiers draw the same pictures, that the switch between them is safe, and what
// main.cu decides and checks.
// $ bash make_texts.sh > texts.cpp
// $ nvcc -std=c++17 -O1 -arch=native -rdc=true --use_fast_math -fmad=false --jump-table-density=1 -I../common tests/tiers_test.cu texts.cpp -lnvrtc -Xlinker --wrap=nvrtcCompileProgram,--wrap=cudaLaunchKernel,--wrap=cudaStreamSynchronize -o tiers_test
// $ ./tiers_test
#define main program_main
#include "../main.cu"  // NOLINT(bugprone-suspicious-include)
#undef main

#include "random_formula.hpp"
#include "terminal.hpp"
#include "watch.hpp"

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error("untrue: " + what);
}

bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

// Fails unless every pixel is written, and nothing after them.
std::vector<unsigned> picture(renderer& painter, view v, std::string* drawn_by = nullptr) {
  const std::size_t n = static_cast<std::size_t>(v.width) * v.height;
  tutorial::device_buffer<unsigned> pixels(std::vector<unsigned>(n + 64, ~0U));
  const std::string said = painter.draw(v, pixels.data());
  if (drawn_by) *drawn_by = said;
  require(watch::queued == 0, "draw() waits for its last launch");
  std::vector<unsigned> all = pixels.to_host();
  for (std::size_t i = 0; i < all.size(); ++i) {
    if ((all[i] <= 0xffffff) != (i < n)) throw std::runtime_error("the wrong pixels were written");
  }
  return all;
}

std::vector<unsigned> picture(tier wanted, const std::string& text, view v) {
  renderer painter(wanted);
  painter.set_formula(parser(text).parse());
  return picture(painter, v);
}

__global__ void one_turn(tape formula, fractal::complex* points) {
  fractal::complex z[] = {points[threadIdx.x]};
  const fractal::complex c[] = {{0.75F, -1.25F}};
  interpreter{formula}(z, c);
  points[threadIdx.x] = z[0];
}

void test_operations() {
  std::vector<fractal::complex> points;
  for (int x = -15; x <= 15; x += 2) {
    for (int y = -15; y <= 15; y += 2)
      points.push_back({static_cast<float>(x) / 8, static_cast<float>(y) / 8});
  }
  for (const sample& formula : each_operation()) {
    tutorial::device_buffer<fractal::complex> results(points);
    one_turn<<<1, points.size()>>>(parser(formula.text).parse(), results.data());
    const std::vector<fractal::complex> got = results.to_host();
    for (std::size_t k = 0; k < got.size(); ++k) {
      const exact expected = formula.value({points[k].re, points[k].im}, {0.75, -1.25});
      if (!is_near({got[k].re, got[k].im}, expected))
        throw std::runtime_error(formula.text + " is wrong");
    }
  }
  std::puts("on the GPU, every operation matches std::complex");
}

void test_random_formulas() {
  std::mt19937 random(4);
  int varied = 0;
  watch::compilations = 0;
  for (int k = 0; k < 100; ++k) {
    const std::string text =
        random_formula(random, 4).text + (k % 2 == 0 ? " + z^2 + c" : " * z + c");
    const view v{97 + k, 61 + k / 3, 50, {0, 0}, 0.03F};
    const std::vector<unsigned> interpreted = picture(tier::interpreted, text, v);
    if (picture(tier::compiled, text, v) != interpreted)
      throw std::runtime_error("the tiers differ on " + text);
    varied +=
        std::count(interpreted.begin(), interpreted.end(), interpreted[0]) < v.width * v.height / 2;
  }
  if (varied < 50) throw std::runtime_error("most of the pictures were blank");
  require(watch::compilations == 100, "only the compiled tier compiles");
  std::puts("the tiers agree on 100 random formulas");
}

// Draws frames until the compiled tier draws one. All of them must be right.
void draw_until_compiled(renderer& painter, view v, const std::vector<unsigned>& expected) {
  const bool has_switched = watch::eventually([&] {
    std::string drawn_by;
    require(picture(painter, v, &drawn_by) == expected, "the current formula is drawn");
    return drawn_by == "compiled";
  });
  require(has_switched, "the compiled tier takes over");
}

void test_switching() {
  const view v{333, 201, 100, {0, 0}, 0.015F};
  const std::vector<unsigned> cubic = picture(tier::interpreted, "z^3 + c", v);
  const std::vector<unsigned> quartic = picture(tier::interpreted, "z^4 + c", v);
  renderer painter(tier::automatic);

  watch::compilations = 0;
  watch::compiler_is_held = true;
  painter.set_formula(parser("sin(z) + c").parse());
  require(watch::eventually([] { return watch::compilations == 1; }), "a compilation starts");
  painter.set_formula(parser("z^3 + c").parse());
  watch::compiler_is_held = false;
  draw_until_compiled(painter, v, cubic);
  std::puts("a late compilation does not replace the current formula");

  watch::compiler_is_held = true;
  painter.set_formula(parser("z^4 + c").parse());
  std::string drawn_by;
  const std::vector<unsigned> first = picture(painter, v, &drawn_by);
  watch::compiler_is_held = false;
  require(first == quartic, "the old formula's kernel is dropped");
  require(drawn_by == "interpreted", "the first picture does not wait for the compiler");
  draw_until_compiled(painter, v, quartic);
  std::puts("a new formula is interpreted until its own kernel is ready");

  painter.set_formula(parser("z^5 + c").parse());  // The renderer goes while this compiles.
}

// The picture takes 13 launches. The compiler is held until the first has been queued, and each
// interpreted launch is followed by a longer pause, which gives the compiler 40 seconds in all.
void test_switch_in_mid_picture() {
  const std::string text = "z^64 + 2";
  const view v{8192, 13 * tile, 18'000, {0, 0}, 0.01F};
  const std::vector<unsigned> expected = picture(tier::interpreted, text, v);

  std::string launches;  // A letter for each: i if it is interpreted, and c if it is compiled.
  int most_queued = 0;
  std::chrono::milliseconds pause(10);
  watch::after_launch = [&](const void* kernel, void** /*arguments*/) {
    launches += kernel == interpreting.pointer ? 'i' : 'c';
    most_queued = std::max(most_queued, watch::queued);
    watch::compiler_is_held = false;
    if (launches.back() == 'c' || launches.size() >= 13) return;
    std::this_thread::sleep_for(pause);
    pause *= 2;
  };

  renderer painter(tier::automatic);
  watch::compiler_is_held = true;
  painter.set_formula(parser(text).parse());
  std::string drawn_by;
  const std::vector<unsigned> got = picture(painter, v, &drawn_by);
  watch::after_launch = nullptr;

  require(launches.size() == 13, "there are 13 launches: " + launches);
  require(launches.front() == 'i' && launches.back() == 'c' && !contains(launches, "ci"),
          "the tier changes once: " + launches);
  require(most_queued == 1, "each launch ends before the next kernel is chosen");
  require(got == expected, "the switch changes no pixel");
  require(drawn_by == "interpreted, then compiled", "draw() names both tiers");
  std::puts("a switch in mid-picture changes no pixel");
}

void test_failed_compilation() {
  const view v{33, 21, 100, {0, 0}, 0.15F};
  const std::string text = "z^3 + c";
  const std::vector<unsigned> expected = picture(tier::interpreted, text, v);
  watch::compiler_fails = true;

  renderer painter(tier::automatic);
  painter.set_formula(parser(text).parse());
  std::string drawn_by;
  const auto frame = [&] {
    require(picture(painter, v, &drawn_by) == expected, "the picture is right");
  };
  std::string errors;
  watch::eventually([&] {
    errors = on_terminal(80, 24, frame, STDERR_FILENO);
    return !errors.empty();
  });
  require(contains(errors, "warning: staying with the interpreter") && !contains(errors, "thrown"),
          "a failure is only a warning: " + errors);
  require(on_terminal(80, 24, frame, STDERR_FILENO).empty(), "the warning is given once");
  require(drawn_by == "interpreted", "the interpreter carries on");

  errors = on_terminal(80, 24, [&] { picture(tier::compiled, text, v); });
  require(contains(errors, "thrown: nvrtcCompileProgram failed"), "the compiled tier throws");
  errors = on_terminal(80, 24, [] { lesson({"--compile-only"}); });
  require(contains(errors, "thrown: nvrtcCompileProgram failed"), "--compile-only compiles");
  watch::compiler_fails = false;
  std::puts("a failed compilation is a warning, unless only compiled code will do");
}

// With so many iterations allowed, a launch has only 192 rows. No point needs more than 100.
void test_many_launches() {
  const std::string text = "z^64 + 2";
  const view few{700, 500, 100, {0, 0}, 0.005F};
  view many = few;
  many.iterations = 18'000;
  const std::vector<unsigned> whole = picture(tier::interpreted, text, few);
  if (picture(tier::automatic, text, many) != whole ||
      picture(tier::compiled, text, many) != whole) {
    throw std::runtime_error("a picture changed when it was drawn in parts");
  }
  std::puts("a picture is the same in one launch and in many");
}

void test_decisions() {
  const options chosen =
      read_options({"--size", "40x24", "--iterations", "99", "--center", "1,2", "--zoom", "0.5"});
  const view v = view_of(chosen);
  require(v.width == 40 && v.height == 24 && v.iterations == 99, "the view has the chosen size");
  require(v.center.re == 1 && v.center.im == 2, "the view has the chosen center");
  require(v.spacing == 0.25F, "at zoom 0.5, the picture is 6 high");

  const tape formula = parser("z^64 + 2").parse();
  require(rows_per_launch(formula, {700, 500, 18'000, {0, 0}, 1}) == 192,
          "a launch has as many whole tiles as its steps allow");
  require(tier_for(formula, read_options({})) == tier::interpreted, "one launch is interpreted");
  require(tier_for(formula, read_options({"--iterations", "18000"})) == tier::automatic,
          "many launches use both tiers");
  require(tier_for(formula, read_options({"--interactive"})) == tier::automatic,
          "an interactive run uses both tiers");
  std::puts("the options decide the view and the tier");
}

// Whether check_on_cpu() accepts the CPU's own picture, with these bits of pixel 61 inverted.
bool passes_with_inverted(unsigned bits) {
  const tape formula = parser("z^2 + c").parse();
  const view v{12, 8, 50, {-0.5F, 0}, 0.375F};
  std::vector<unsigned> pixels;
  for (int at = 0; at < v.width * v.height; ++at) {
    unsigned colours[1];
    colour_pixels(v, at % v.width, at / v.width, interpreter{formula}, colours);
    pixels.push_back(colours[0]);
  }
  pixels[61] ^= bits;
  try {
    check_on_cpu(formula, v, pixels);
  } catch (const std::runtime_error&) {
    return false;
  }
  return true;
}

void test_check_on_cpu() {
  for (const int shift : {0, 8, 16}) {
    require(passes_with_inverted(1U << shift), "a difference of one shade is allowed");
    require(!passes_with_inverted(2U << shift), "a difference of two shades is noticed");
  }
  std::puts("the check against the CPU allows one shade, and no more");
}

// What draw_and_check() says if the first pixel is made white, in one tier's picture or in both.
std::string verdict_on_spoiled(bool in_both) {
  watch::after_launch = [=](const void* kernel, void** arguments) {
    unsigned* const pixels = *static_cast<unsigned**>(arguments[3]);
    if (in_both || kernel == interpreting.pointer) cudaMemset(pixels, 0xff, 3);
  };
  const options small = read_options({"--size", "12x8"});
  const std::string verdict =
      on_terminal(80, 24, [&] { draw_and_check(parser("z^2 + c").parse(), small); });
  watch::after_launch = nullptr;
  return verdict;
}

void test_own_checks() {
  require(contains(verdict_on_spoiled(false), "thrown: the two tiers drew different pictures"),
          "the program compares the tiers");
  require(contains(verdict_on_spoiled(true), "thrown: picture: element 0"),
          "the program compares the picture with the CPU's");
  std::puts("the program notices a wrong pixel");
}

void test_preview() {
  setenv("TERM", "xterm", 1);
  unsetenv("NO_COLOR");
  const std::string text = on_terminal(80, 24, [] { lesson({"--size", "12x4"}); });
  require(std::count(text.begin(), text.end(), '\n') == 3,
          "four rows of pixels take two lines, above the caption:\n" + text);
  std::puts("a terminal gets a preview");
}

int main() {
  return tutorial::run([] {
    test_operations();
    test_random_formulas();
    test_switching();
    test_switch_in_mid_picture();
    test_failed_compilation();
    test_many_launches();
    test_decisions();
    test_check_on_cpu();
    test_own_checks();
    test_preview();
  });
}
