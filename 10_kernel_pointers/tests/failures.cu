// Each launcher must report a failure itself, and not leave it to a later call. A fault is a sticky
// error, so each one gets a process of its own.
// $ nvcc -std=c++17 -arch=native -rdc=true -I../common tests/failures.cu -o failures
// $ ./failures refusals
// $ ./failures launch
// $ ./failures launch_by_call
// $ ./failures launch_in_graph
// $ ./failures typed_launch
// $ ./failures launch_ex
#include <map>

#include "tutorial.hpp"

// NOLINTBEGIN(bugprone-suspicious-include)
namespace whole {
#include "../main.cu"
}
namespace typed {
#include "../typed_launch.cu"
}
namespace oversized {
// child.cu finds this block size first, and no GPU accepts it.
namespace tutorial {
using namespace ::tutorial;
constexpr unsigned block_size = 2048;
}  // namespace tutorial
#include "../child.cu"
}  // namespace oversized
// NOLINTEND(bugprone-suspicious-include)

template <typename Work>
void must_throw(const std::string& name, Work work) {
  try {
    work();
  } catch (const tutorial::cuda_error&) {
    std::printf("%s is reported\n", name.c_str());
    return;
  }
  throw std::runtime_error(name + " went unnoticed");
}

void test_refusals() {
  must_throw("a refused child launch", [] { oversized::launch(nullptr, nullptr, nullptr, 0); });
  must_throw("a node without a graph",
             [] { whole::add_node(nullptr, whole::kernel_for(1), nullptr, nullptr, nullptr, 0); });
}

// The launch is accepted, and then its kernel writes through a null pointer.
void cause_fault(const std::string& launcher, const float* in) {
  const whole::kernel_pointer kernel = whole::kernel_for(1);
  if (launcher == "launch") whole::launch(kernel, in, in, nullptr, 1);
  if (launcher == "launch_by_call") whole::launch_by_call(kernel, in, in, nullptr, 1);
  if (launcher == "launch_in_graph") whole::launch_in_graph(kernel, in, in, nullptr, 1);
  if (launcher == "typed_launch") typed::launch(3, in, in, nullptr, 1);
  if (launcher == "launch_ex") typed::launch_ex(3, in, in, nullptr, 1);
}

void test(const std::string& name) {
  if (name == "refusals") return test_refusals();
  const tutorial::device_buffer<float> in(std::vector<float>{2});
  must_throw("a fault in " + name, [&] { cause_fault(name, in.data()); });
}

int main(int argc, char** argv) {
  const std::string name = argc > 1 ? argv[1] : "refusals";
  return tutorial::run([&] { test(name); });
}
