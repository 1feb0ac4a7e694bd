// What the tests of jit::link share: two halves of a device program, and a link of them.
#pragma once

#include "jit.hpp"

inline constexpr const char* arch = "-arch=sm_90";
inline constexpr const char* caller_source =
    "__device__ float op(); __global__ void call(float* out) { *out = op(); }";
inline constexpr const char* op_source = "__device__ float op() { return 1; }";

inline jit::input lto_ir(const std::string& source, const std::string& name) {
  jit::program program(source, name + ".cu");
  program.compile({arch, "-rdc=true", "-dlto"});
  return {NVJITLINK_INPUT_LTOIR, program.lto_ir(), name};
}

/// Links @p op with its caller. @throws unless the cubin has the kernel, with @p op inlined.
inline void link_with_caller(const jit::input& op) {
  static const jit::input caller = lto_ir(caller_source, "caller");
  const std::string cubin = jit::link({caller, op}, {arch, "-no-cache"});
  if (cubin.find(".text._Z4callPf") == std::string::npos) throw std::runtime_error("no kernel");
  if (cubin.find(".text._Z2opv") != std::string::npos) throw std::runtime_error("not inlined");
}
