// Checks exercise 10. There is nothing to edit here.
#pragma once

namespace check {

void run_graph(int levels, double range, const float* in, float* out, std::size_t n) {
  cudaGraph_t graph = nullptr;
  CUDA_CHECK(cudaGraphCreate(&graph, 0));
  const std::shared_ptr<void> graph_owner(graph, cudaGraphDestroy);
  ::add_quantiser(graph, levels, range, in, out, static_cast<int>(n));
  std::size_t nodes = 0;
  CUDA_CHECK(cudaGraphGetNodes(graph, nullptr, &nodes));
  if (nodes != 1) throw std::runtime_error(std::to_string(nodes) + " nodes in the graph, not 1");

  // A wrong count can be hidden by whatever lies beside it in memory, so look at the node itself.
  cudaGraphNode_t node = nullptr;
  cudaKernelNodeParams parameters{};
  CUDA_CHECK(cudaGraphGetNodes(graph, &node, &nodes));
  CUDA_CHECK(cudaGraphKernelNodeGetParams(node, &parameters));
  const float given_range = *static_cast<float*>(parameters.kernelParams[0]);
  const std::size_t given_n = *static_cast<std::size_t*>(parameters.kernelParams[3]);
  if (given_range != range || given_n != n) {
    throw std::runtime_error("a node with range = " + exercise::text(given_range) +
                             " and n = " + exercise::text(given_n) + ", when the range is " +
                             exercise::text(range));
  }

  cudaGraphExec_t ready = nullptr;
  CUDA_CHECK(cudaGraphInstantiate(&ready, graph));
  const std::shared_ptr<void> ready_owner(ready, cudaGraphExecDestroy);
  CUDA_CHECK(cudaGraphLaunch(ready, nullptr));
  CUDA_CHECK_LAUNCH();
}

// Far more samples than one block has threads.
std::vector<float> samples(float range) {
  const std::vector<float> some = exercise::values<float>(-range, range);
  std::vector<float> all;
  for (int copy = 0; copy < 100; ++copy) all.insert(all.end(), some.begin(), some.end());
  return all;
}

void one(int levels, float range) {
  const auto launch = [=](const float* in, float* out, std::size_t n) {
    run_graph(levels, range, in, out, n);
  };
  const float step = range / static_cast<float>(levels);
  exercise::check_each(std::to_string(levels) + " levels", samples(range), launch,
                       [=](float x) { return std::floor(x / step) * step; });
}

void all() {
  one(2, 4);
  one(16, 8);
  one(256, 0.5);
  for (const int levels : {0, 3, 4, 512}) {
    exercise::check_refusal(
        std::to_string(levels),
        [=](const std::string&) { run_graph(levels, 1, nullptr, nullptr, 0); },
        std::to_string(levels) + " levels are refused");
  }
  exercise::finish();
}

}  // namespace check

int main() { return tutorial::run(check::all); }
