// What jit::link does with each kind of input. After every refusal, another thread can still link.
// $ echo '__device__ float op() { return 1; }' > op.cu
// $ nvcc -rdc=true -dlto -fatbin op.cu -o lto.fatbin
// $ nvcc -rdc=true -fatbin op.cu -o plain.fatbin
// $ nvcc -rdc=true -gencode arch=compute_100,code=lto_100 -gencode arch=compute_90,code=sm_90 -fatbin op.cu -o later.fatbin
// $ nvcc -rdc=true -gencode arch=compute_80,code=lto_80 -gencode arch=compute_100,code=lto_100 -fatbin op.cu -o two.fatbin
// $ nvcc -std=c++17 -I. tests/jit_host_test.cpp -lnvrtc -lnvJitLink -o jit_host_test
// $ ./jit_host_test
#include <algorithm>
#include <fstream>
#include <future>
#include <iterator>

#include "attempt.hpp"
#include "jit_parts.hpp"

std::string read(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

template <typename Link>
void attempt_link(const char* title, Link link) {
  attempt(title, link);
  std::async(std::launch::async, link_with_caller, lto_ir(op_source, "op")).get();
}

void try_input(const char* title, nvJitLinkInputType type, const std::string& bytes) {
  attempt_link(title, [&] { link_with_caller({type, bytes, "op"}); });
}

void test_kinds() {
  jit::program machine_code(op_source, "op.cu");
  machine_code.compile({arch, "-rdc=true"});

  try_input("LTO-IR, of any type", NVJITLINK_INPUT_ANY, lto_ir(op_source, "op").bytes);
  try_input("a fatbin with LTO-IR", NVJITLINK_INPUT_FATBIN, read("lto.fatbin"));
  try_input("the same, of any type", NVJITLINK_INPUT_ANY, read("lto.fatbin"));
  try_input("a fatbin for two architectures", NVJITLINK_INPUT_FATBIN, read("two.fatbin"));
  try_input("a cubin", NVJITLINK_INPUT_CUBIN, machine_code.cubin());
  try_input("a cubin that is called LTO-IR", NVJITLINK_INPUT_LTOIR, machine_code.cubin());
  try_input("PTX, of any type", NVJITLINK_INPUT_ANY, machine_code.ptx());
  try_input("a fatbin without LTO-IR", NVJITLINK_INPUT_FATBIN, read("plain.fatbin"));
  try_input("a fatbin in which only the cubin fits", NVJITLINK_INPUT_FATBIN, read("later.fatbin"));
  try_input("lto_ir() without -dlto", NVJITLINK_INPUT_LTOIR, machine_code.lto_ir());
  try_input("source", NVJITLINK_INPUT_ANY, op_source);
}

void test_bad_links() {
  const jit::input op = lto_ir(op_source, "op");
  const std::string fatbin = read("lto.fatbin");
  std::string zeroed = fatbin;
  std::fill(zeroed.begin() + 16, zeroed.end(), '\0');

  try_input("truncated LTO-IR", NVJITLINK_INPUT_LTOIR, op.bytes.substr(0, op.bytes.size() / 2));
  try_input("a truncated fatbin", NVJITLINK_INPUT_FATBIN, fatbin.substr(0, fatbin.size() - 1));
  try_input("a fatbin's first bytes", NVJITLINK_INPUT_FATBIN, fatbin.substr(0, 6));
  try_input("a fatbin of zeros", NVJITLINK_INPUT_FATBIN, zeroed);
  attempt_link("no definition", [] { jit::link({lto_ir(caller_source, "caller")}, {arch}); });
  attempt_link("two definitions", [&] { jit::link({op, op}, {arch}); });
  attempt_link("an earlier architecture", [&] { jit::link({op}, {"-arch=sm_80"}); });
  attempt_link("an unknown option", [&] { jit::link({op}, {arch, "-unknown"}); });
  attempt_link("-lto as well", [&] { jit::link({op}, {arch, "-lto"}); });
}

int main() {
  test_kinds();
  test_bad_links();
}
