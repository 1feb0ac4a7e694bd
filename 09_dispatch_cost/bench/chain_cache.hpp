/// @file
/// The kernels that `fused` has compiled.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "jit.hpp"

using chain_signature = void(const float* a, const float* b, float* out, std::size_t n);

/// Compiles each chain once, for the current GPU.
class chain_cache {
 public:
  /// The kernel for @p steps. A copy of it keeps its code loaded, also after the cache has gone.
  /// @throws std::out_of_range if there is no such step.
  const jit::kernel<chain_signature>& kernel_for(const std::vector<std::uint8_t>& steps);

  /// How many chains have been compiled.
  std::size_t size() const { return kernels_.size(); }

 private:
  std::map<std::vector<std::uint8_t>, jit::kernel<chain_signature>> kernels_;
};
