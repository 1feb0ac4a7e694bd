// Times the chapter's packed.cuh.
#include "packed.cuh"

methods::result methods::packed(const job& j) {
  if (j.kind != workload::chain) return std::nullopt;
  return prepare_packed<cheap>(j);
}
