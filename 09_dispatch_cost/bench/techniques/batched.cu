// Times the chapter's batched.cuh.
#include "../../batched.cuh"
#include "../methods.hpp"

methods::result methods::batched(const job& j) {
  if (j.kind != workload::chain) return std::nullopt;
  const std::vector<std::uint8_t> numbers{arithmetic::add,  arithmetic::sub, arithmetic::mul,
                                          arithmetic::rsub, arithmetic::min, arithmetic::max};
  const auto steps = shared_copy(pick(numbers, j.steps));
  const int count = static_cast<int>(j.steps.size());
  return prepared{[=] { ::launch<arithmetic>(steps->data(), count, j.a, j.b, j.out, j.n); },
                  reinterpret_cast<const void*>(batched_chain<arithmetic>)};
}
