/// @file
/// The chapter's packed.cuh, for any set of steps.
#pragma once

#include "../../packed.cuh"
#include "../methods.hpp"

template <typename Set, int... K>
static __global__ void write_packed(packed_op* table, std::integer_sequence<int, K...> /*all*/) {
  ((table[K] = on_four<Set::template call<K>>), ...);
}

template <typename Set>
static prepared prepare_packed(const job& j) {
  tutorial::device_buffer<packed_op> table(Set::count);
  write_packed<Set><<<1, 1>>>(table.data(), numbers_of<Set>{});
  const auto steps = shared_copy(pick(table.to_host(), j.steps));
  const int count = static_cast<int>(j.steps.size());
  return {[=] { launch(steps->data(), count, j.a, j.b, j.out, j.n); },
          reinterpret_cast<const void*>(packed_chain)};
}
