/// @file
/// Compares a loaded kernel with the signature that its caller states. Compiled code does not
/// record its parameters' types, but it does record their number and their sizes.
///
/// **Threads and captures.** Any thread may make the check, and it spoils no capture.
#pragma once

#include <string>
#include <vector>

#include "../tutorial.hpp"

/// @cond INTERNAL
namespace jit::detail {

// Returns 0 for an index that is past the last parameter.
static inline std::size_t parameter_size(const void* kernel, std::size_t index) {
  std::size_t offset = 0;
  std::size_t size = 0;
  const cudaError_t status = cudaFuncGetParamInfo(kernel, index, &offset, &size);
  if (status == cudaErrorInvalidValue) {
    cudaGetLastError();  // Clears the error, so that no later launch is blamed.
    return 0;
  }
  tutorial::check(status, "cudaFuncGetParamInfo", __FILE__, __LINE__);
  return size;
}

// Asking for one parameter more would settle this, but in a correct program that call fails, and
// compute-sanitizer reports it. So we first describe a launch, in a graph that never runs. CUDA
// accepts the description unless it needs the null argument at the end.
static inline bool has_more_parameters(const void* kernel, const std::vector<std::size_t>& sizes) {
  std::vector<std::string> values;
  values.reserve(sizes.size());
  std::vector<void*> arguments;
  arguments.reserve(sizes.size() + 1);
  for (const std::size_t size : sizes) arguments.push_back(values.emplace_back(size, '\0').data());
  arguments.push_back(nullptr);
  const cudaKernelNodeParams launch{const_cast<void*>(kernel), 1, 1, 0, arguments.data(), nullptr};

  cudaGraph_t graph = nullptr;
  cudaGraphNode_t node = nullptr;
  CUDA_CHECK(cudaGraphCreate(&graph, 0));
  const cudaError_t status = cudaGraphAddKernelNode(&node, graph, nullptr, 0, &launch);
  CUDA_CHECK(cudaGraphDestroy(graph));
  if (status == cudaSuccess) return false;

  cudaGetLastError();  // The shape may have been the reason, as it is for a kernel with clusters.
  return parameter_size(kernel, sizes.size()) > 0;
}

static inline void check_signature(const void* kernel, const std::string& name,
                                   const std::vector<std::size_t>& sizes) {
  int driver = 0;
  CUDA_CHECK(cudaDriverGetVersion(&driver));
  if (driver < 12040) return;  // Drivers before 550 cannot describe a kernel's parameters.

  for (std::size_t index = 0; index < sizes.size(); ++index) {
    const std::size_t size = parameter_size(kernel, index);
    if (size == 0) throw std::invalid_argument(name + " has fewer parameters than are stated");
    if (size == sizes[index]) continue;
    throw std::invalid_argument("parameter " + std::to_string(index + 1) + " of " + name + " has " +
                                std::to_string(size) + " bytes, but the stated type has " +
                                std::to_string(sizes[index]));
  }
  if (has_more_parameters(kernel, sizes)) {
    throw std::invalid_argument(name + " has more parameters than are stated");
  }
}

}  // namespace jit::detail
/// @endcond
