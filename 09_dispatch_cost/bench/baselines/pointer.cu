// Times the chapter's plain.cuh: one element a thread, and a call through a pointer for each
// function.
#include "../../plain.cuh"
#include "../addresses.cuh"

methods::result methods::pointer(const job& j) {
  const unsigned blocks = tutorial::blocks_for(j.n);
  if (j.kind == workload::mixed) {
    const auto ops = shared_copy(fetch_addresses<heavy>());
    return prepare(ops, mixed, blocks, ops->data(), j.tags, j.a, j.b, j.out, j.n);
  }
  const auto steps = pick(fetch_addresses<cheap>(), j.steps);
  if (j.kind == workload::map) return prepare(0, map, blocks, steps.at(0), j.a, j.b, j.out, j.n);
  const auto list = shared_copy(steps);
  return prepare(list, chain, blocks, list->data(), static_cast<int>(steps.size()), j.a, j.b, j.out,
                 j.n);
}
