/// @file
/// Draws with the interpreter until the compiled kernel is ready, and then switches.
#pragma once

#include <algorithm>
#include <optional>

#include "compiler.hpp"
#include "interpreter.cuh"
#include "worker.hpp"

namespace fractal {
namespace {  // This launches a kernel of this file, so other files must have their own (chapter
             // 04).

using draw_signature = void(view, int first_row, tape, unsigned* pixels);
enum class tier { automatic, interpreted, compiled };

/// A kernel of the type draw_signature, and how many pixels each of its threads draws.
struct drawing_kernel {
  const void* pointer;
  int batch;
};
const drawing_kernel interpreting{reinterpret_cast<const void*>(draw_interpreted), batch};

/// How many rows one launch may draw, so that it is short even if no point escapes.
/// @throws std::invalid_argument if one pixel alone could take too many steps.
inline int rows_per_launch(const tape& formula, view v) {
  constexpr int steps_per_pixel = 1 << 17;
  constexpr long long steps_per_launch = 1LL << 34;
  const int steps = formula.count + 1;  // The test for an escape counts as one.
  if (v.iterations > steps_per_pixel / steps) {
    throw std::invalid_argument("this formula allows at most " +
                                std::to_string(steps_per_pixel / steps) + " iterations");
  }
  const long long rows = steps_per_launch / steps / v.iterations / v.width / tile * tile;
  return static_cast<int>(std::min<long long>(rows, v.height));
}

/// Queues one launch, from the row @p first on. Returns the row after the last that it draws.
inline int queue_rows(drawing_kernel kernel, view v, int first, tape formula, unsigned* pixels) {
  const int rows = std::min(rows_per_launch(formula, v), v.height - first);
  const dim3 blocks((v.width + tile - 1) / tile, (rows + tile - 1) / tile);
  void* arguments[] = {&v, &first, &formula, &pixels};
  CUDA_CHECK(cudaLaunchKernel(kernel.pointer, blocks, tile * tile / kernel.batch, arguments));
  return first + rows;
}

class renderer {
 public:
  explicit renderer(tier wanted) : wanted_(wanted) { CUDA_CHECK(cudaGetDevice(&device_)); }

  /// Replacing the future is what discards an older formula's kernel.
  void set_formula(const tape& formula) {
    formula_ = formula;
    compiled_.reset();
    if (wanted_ == tier::interpreted) return;
    coming_ = worker_.submit([formula, device = device_] {
      CUDA_CHECK(cudaSetDevice(device));
      return jit::library(compile(formula, jit::this_gpu()))
          .kernel<draw_signature>("draw_compiled");
    });
  }

  /// Draws into @p pixels, in device memory, and says which tier did it.
  std::string draw(view v, unsigned* pixels) {
    const bool was_compiled = switch_if_ready();
    for (int row = 0; row < v.height;) {
      if (row > 0) switch_if_ready();
      const drawing_kernel kernel = compiled_ ? drawing_kernel{compiled_->get(), 1} : interpreting;
      row = queue_rows(kernel, v, row, formula_, pixels);
      CUDA_CHECK(cudaStreamSynchronize(nullptr));
    }
    return was_compiled ? "compiled" : compiled_ ? "interpreted, then compiled" : "interpreted";
  }

 private:
  bool switch_if_ready() {
    if (coming_.valid() && wanted_ == tier::compiled) compiled_ = coming_.get();
    if (coming_.valid() && coming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      try {
        compiled_ = coming_.get();
      } catch (const std::exception& error) {
        std::fprintf(stderr, "warning: staying with the interpreter, because %s\n", error.what());
      }
    }
    return compiled_.has_value();
  }

  tier wanted_;
  int device_ = 0;
  tape formula_{};
  std::optional<jit::kernel<draw_signature>> compiled_;
  std::future<jit::kernel<draw_signature>> coming_;
  worker<jit::kernel<draw_signature>> worker_;
};

}  // namespace
}  // namespace fractal
