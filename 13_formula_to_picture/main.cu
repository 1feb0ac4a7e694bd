// Draws the fractal of a formula that the user types. Try --help.
// $ bash make_texts.sh > texts.cpp
// $ nvcc -std=c++17 -O2 -arch=native -rdc=true --use_fast_math -fmad=false --jump-table-density=1 -I../common main.cu texts.cpp -lnvrtc -o 13_formula_to_picture
// $ ./13_formula_to_picture
#include <algorithm>
#include <iostream>

#include "benchmark.cuh"
#include "options.hpp"
#include "output.hpp"
#include "renderer.cuh"

using namespace fractal;

view view_of(const options& o) {
  return {o.width, o.height, o.iterations, {o.x, o.y}, 3 / o.zoom / static_cast<float>(o.height)};
}

std::vector<unsigned> draw(renderer& painter, const options& o) {
  tutorial::device_buffer<unsigned> pixels(static_cast<std::size_t>(o.width) * o.height);
  const std::string drawn_by = painter.draw(view_of(o), pixels.data());
  std::vector<unsigned> picture = pixels.to_host();
  if (!o.out.empty()) save_bmp(o.out, picture, o.width);
  preview(picture, o.width, o.height);
  std::printf("%dx%d at zoom %g: %s\n", o.width, o.height, o.zoom, drawn_by.c_str());
  std::fflush(stdout);
  return picture;
}

// The CPU's logarithms and cosines are not the GPU's, so a colour may be off by a shade.
void check_on_cpu(const tape& formula, view v, const std::vector<unsigned>& picture) {
  for (int at = 0; at < v.width * v.height; at += 61) {
    unsigned expected[1];
    colour_pixels(v, at % v.width, at / v.width, interpreter{formula}, expected);
    for (const int shift : {0, 8, 16}) {
      const int difference = static_cast<int>(picture[at] >> shift & 255) -
                             static_cast<int>(expected[0] >> shift & 255);
      if (std::abs(difference) > 1)
        throw tutorial::wrong_element("picture", at, picture[at], expected[0]);
    }
  }
}

void draw_and_check(const tape& formula, const options& o) {
  renderer slow(tier::interpreted);
  renderer fast(tier::compiled);
  slow.set_formula(formula);
  fast.set_formula(formula);
  const std::vector<unsigned> picture = draw(slow, o);
  if (draw(fast, o) != picture) throw std::runtime_error("the two tiers drew different pictures");
  check_on_cpu(formula, view_of(o), picture);
  std::puts("the tiers agree on every pixel, and every 61st pixel matches the CPU");
}

void interact(renderer& painter, options o) {
  const float first_zoom = o.zoom;
  for (std::string line; std::getline(std::cin, line);) {
    if (line.rfind("\xEF\xBB\xBF", 0) == 0) line.erase(0, 3);  // A byte-order mark.
    try {
      if (line.find_first_not_of(" \t\r") == std::string::npos) {
        o.zoom = std::min(2 * o.zoom, 1e5F);
      } else {
        const tape formula = parser(line).parse();
        rows_per_launch(formula, view_of(o));  // Refuses too many iterations.
        painter.set_formula(formula);
        o.zoom = first_zoom;
      }
      draw(painter, o);
    } catch (const std::invalid_argument& mistake) {
      std::fprintf(stderr, "error: %s\n", mistake.what());
    }
  }
}

tier tier_for(const tape& formula, const options& o) {
  if (!o.tier.empty()) return o.tier == "compiled" ? tier::compiled : tier::interpreted;
  // If there will be only one launch, a compiled kernel would come too late for it.
  const bool one_launch = o.mode.empty() && rows_per_launch(formula, view_of(o)) == o.height;
  return one_launch ? tier::interpreted : tier::automatic;
}

void lesson(const std::vector<std::string>& words) {
  const options o = read_options(words);
  if (o.mode == "--help") return static_cast<void>(std::fputs(usage, stdout));
  if (o.mode == "--benchmark") return benchmark(view_of(o));
  const tape formula = parser(o.formula.value_or("z^2 + c")).parse();
  rows_per_launch(formula, view_of(o));  // Refuses too many iterations.
  if (o.mode == "--compile-only") {
    compile(formula, "-arch=sm_75");
    std::printf("%s// That compiles.\n", source_for(formula).c_str());
    return;
  }

  tutorial::require_gpu();
  if (words.empty()) return draw_and_check(formula, o);
  renderer painter(tier_for(formula, o));
  painter.set_formula(formula);
  if (o.mode != "--interactive" || o.formula) draw(painter, o);
  if (o.mode == "--interactive") interact(painter, o);
}

int main(int argc, char** argv) {
  return tutorial::exit_status_of([&] { lesson({argv + 1, argv + argc}); });
}
