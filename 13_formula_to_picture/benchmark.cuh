/// @file
/// What --benchmark times. Every method's picture is compared with the interpreter's.
#pragma once

#include <algorithm>

#include "parser.hpp"
#include "renderer.cuh"
#include "timing.hpp"

namespace fractal {
namespace {

// The formulas of benchmark(), written by hand.
__device__ complex mandelbrot(complex z, complex c) { return square_add(z, c); }
__device__ complex ten_steps(complex z, complex c) {
  const complex cube = multiply(square(z), z);
  return add(
      multiply(conj(subtract(multiply_real(cube, {0.5F, 0}), square(z))), add_real(z, {1, 0})), c);
}
__device__ complex waves(complex z, complex c) {
  return add(multiply(sin(z), c), multiply_real(exp(negate(z)), {0.1F, 0}));
}
__device__ complex polynomial(complex z, complex c) {
  complex x = multiply_real(z, {0.1F, 0});
  for (const float term : {0.2F, 0.3F, 0.1F, 0.2F, 0.3F, 0.1F, 0.2F, 0.3F, 0.4F}) {
    x = multiply(add_real(x, {term, 0}), z);
  }
  return add(multiply(x, z), c);
}

using formula_pointer = complex (*)(complex, complex);
template <formula_pointer Formula>
static __device__ formula_pointer symbol = Formula;

template <formula_pointer Formula>
__global__ void draw_inlined(view v, int first_row, tape /*unused*/, unsigned* pixels) {
  draw_tile<1>(v, first_row, [](complex* z, const complex* c) { *z = Formula(*z, *c); }, pixels);
}

template <formula_pointer Formula>
__global__ void draw_by_pointer(view v, int first_row, tape /*unused*/, unsigned* pixels) {
  const formula_pointer formula = symbol<Formula>;
  draw_tile<1>(v, first_row, [=](complex* z, const complex* c) { *z = formula(*z, *c); }, pixels);
}

inline void print_time(const std::string& formula, const char* method, double ms) {
  std::printf("%s,%s,%.4f\n", formula.c_str(), method, ms);
}

// Nine times: a new formula to its first picture, and then frames until the compiled tier draws
// one.
inline void time_switching(const std::string& text, view v, unsigned* pixels) {
  renderer both(tier::automatic);
  std::vector<double> first(9);
  double slowest = 0;
  for (double& time : first) {
    std::string drawn_by;
    const auto frame = [&] { drawn_by = both.draw(v, pixels); };
    time = tutorial::time_once([&] {
      both.set_formula(parser(text).parse());
      frame();
    });
    slowest = std::max(slowest, time);
    while (drawn_by != "compiled") slowest = std::max(slowest, tutorial::time_once(frame));
  }
  print_time(text, "first_picture", tutorial::median(first));
  print_time(text, "slowest_frame", slowest);
}

template <formula_pointer ByHand>
void time_formula(const std::string& text, view v, tutorial::device_buffer<unsigned>& pixels) {
  const tape formula = parser(text).parse();
  std::string cubin;
  print_time(text, "compilation",
             tutorial::time_once([&] { cubin = compile(formula, jit::this_gpu()); }));
  const auto compiled = jit::library(cubin).kernel<draw_signature>("draw_compiled");

  time_switching(text, v, pixels.data());  // Now known to compile, or this would never end.

  const char* const names[] = {"interpreted", "pointer", "compiled", "inlined"};
  const drawing_kernel kernels[] = {interpreting,
                                    {reinterpret_cast<const void*>(draw_by_pointer<ByHand>), 1},
                                    {compiled.get(), 1},
                                    {reinterpret_cast<const void*>(draw_inlined<ByHand>), 1}};
  std::vector<std::function<void()>> frames;
  std::vector<unsigned> expected;
  for (const drawing_kernel kernel : kernels) {
    frames.emplace_back([&, kernel] {
      for (int row = 0; row < v.height;) row = queue_rows(kernel, v, row, formula, pixels.data());
    });
    CUDA_CHECK(cudaMemset(pixels.data(), 0xff, pixels.bytes()));
    frames.back()();
    if (expected.empty()) expected = pixels.to_host();
    if (pixels.to_host() != expected)
      throw std::runtime_error(names[frames.size() - 1] + std::string(" differs"));
  }
  const std::vector<double> times = tutorial::milliseconds(frames, 10);
  for (std::size_t k = 0; k < times.size(); ++k) print_time(text, names[k], times[k]);
}

inline void benchmark(view v) {
  setenv("CUDA_CACHE_DISABLE", "1", 1);  // Or a compilation might be served from the disk.
  const double start_up = tutorial::time_once([&] {
    tutorial::require_gpu();
    tutorial::device_buffer<unsigned> pixel(1);
    queue_rows(interpreting, {1, 1, 1, {}, 1}, 0, {}, pixel.data());
  });
  std::puts("formula,method,ms");
  print_time("", "start_up", start_up);

  tutorial::device_buffer<unsigned> pixels(static_cast<std::size_t>(v.width) * v.height);
  time_formula<mandelbrot>("z^2 + c", v, pixels);
  time_formula<ten_steps>("(z + 1) * conj(z^3 * 0.5 - z^2) + c", v, pixels);
  time_formula<waves>("sin(z) * c + exp(-z) * 0.1", v, pixels);
  time_formula<polynomial>(
      "(((((((((0.1*z+0.2)*z+0.3)*z+0.1)*z+0.2)*z+0.3)*z+0.1)*z+0.2)*z+0.3)*z+0.4)*z*z+c", v,
      pixels);
}

}  // namespace
}  // namespace fractal
