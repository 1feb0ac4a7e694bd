// WRONG ON PURPOSE: a contract that is only an extern "C" name. It launches nothing.
// $ nvcc -std=c++17 -I../common broken/silent_link.cpp -lnvrtc -lnvJitLink -o silent_link
// $ ./silent_link
#include "jit.hpp"

constexpr const char* application = R"(
extern "C" __device__ float plugin_op(float a, float b);
extern "C" __global__ void apply(float* x) { x[2] = plugin_op(x[0], x[1]); })";

constexpr const char* plugin = R"(
extern "C" __device__ double plugin_op(int a, int b) { return 0.5 * a + b; })";

jit::input compile(const char* source) {
  jit::program program(source, "source.cu");
  return {NVJITLINK_INPUT_LTOIR, program.compile({"-arch=sm_90", "-rdc=true", "-dlto"}).lto_ir(),
          "x"};
}

int main() {
  return tutorial::exit_status_of([] {
    jit::link({compile(application), compile(plugin)}, {"-arch=sm_90"});
    std::puts("the link succeeded, with no warning");
  });
}
