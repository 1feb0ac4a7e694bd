// Times the chapter's wide.cuh.
#include "../../wide.cuh"
#include "../addresses.cuh"

methods::result methods::wide(const job& j) {
  if (j.kind != workload::map) return std::nullopt;
  const binary_op op = fetch_addresses<cheap>().at(j.steps.at(0));
  return prepared{[=] { ::launch(op, j.a, j.b, j.out, j.n); },
                  reinterpret_cast<const void*>(wide_map)};
}
