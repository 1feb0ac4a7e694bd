// Links one function into the same kernel in two ways, and saves both cubins in the current folder.
// First make fast.cpp, with the commands at the top of precompiled/fast.cu.
// $ nvcc -std=c++17 -I../common inlining.cpp fast.cpp -lnvrtc -lnvJitLink -o inlining
// $ ./inlining
#include <fstream>

#include "fast_path.hpp"
#include "plain_link.hpp"

void save(const std::string& path, const std::string& cubin) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << cubin << std::flush)) throw std::runtime_error("cannot write " + path);
  std::printf("wrote %s\n", path.c_str());
}

void lesson() {
  const user_source source = from_expression("a * a + b");
  const std::string arch = "-arch=sm_90";

  // Machine code can be called, but it is too late to inline it.
  const jit::input kernel = jit::fatbin(fast_image, fast_imageLength);
  const jit::input op{NVJITLINK_INPUT_CUBIN, compile_op(source, {arch}).cubin(), "op"};
  save("called.cubin", plain_link({kernel, op}, {arch.c_str(), "-lto"}));

  save("inlined.cubin", build_fast_path(source, arch));
}

int main() { return tutorial::exit_status_of(lesson); }
