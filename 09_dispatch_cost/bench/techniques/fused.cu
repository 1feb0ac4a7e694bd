// Times the chapter's fused.hpp.
#include "../../fused.hpp"
#include "../chain_cache.hpp"
#include "../methods.hpp"

namespace {

#define STEP(number, name, expression) #expression,
std::vector<std::string> cheap_texts() { return {FOR_EACH_STEP(STEP)}; }
std::vector<std::string> costly_texts() { return {FOR_EACH_COSTLY_STEP(STEP)}; }
#undef STEP

// -fmad=false is for the bit-for-bit check against the CPU.
fused_kernel fuse_exactly(const std::vector<std::string>& steps) {
  return fuse(steps, {"-fmad=false"});
}

}  // namespace

const jit::kernel<chain_signature>& chain_cache::kernel_for(
    const std::vector<std::uint8_t>& steps) {
  if (const auto known = kernels_.find(steps); known != kernels_.end()) return known->second;
  return kernels_.emplace(steps, fuse_exactly(pick(cheap_texts(), steps))).first->second;
}

methods::result methods::fused(const job& j, chain_cache& cache) {
  if (j.kind != workload::chain && j.kind != workload::realistic) return std::nullopt;
  const auto kernel = j.kind == workload::chain ? cache.kernel_for(j.steps)
                                                : fuse_exactly(pick(costly_texts(), j.steps));
  const auto launch = [kernel, a = j.a, b = j.b, out = j.out, n = j.n] {
    ::launch(kernel, a, b, out, n);
  };
  return prepared{launch, kernel.get()};
}
