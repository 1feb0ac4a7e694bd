/// @file
/// A device link at run time, in plain nvJitLink calls. It trusts its inputs, so give it only code
/// of your own: the lesson shows what nvJitLink does with machine code that is wrong.
#pragma once

#include <nvJitLink.h>

#include "jit.hpp"

inline std::string plain_link(const std::vector<jit::input>& inputs,
                              std::vector<const char*> options) {
  nvJitLinkHandle linker = nullptr;
  // Every step is checked, because a later one can report success after an earlier one failed.
  const auto check = [&linker](nvJitLinkResult status) {
    if (status == NVJITLINK_SUCCESS) return;
    std::size_t size = 0;
    nvJitLinkGetErrorLogSize(linker, &size);
    std::vector<char> log(size + 1);
    nvJitLinkGetErrorLog(linker, log.data());
    nvJitLinkDestroy(&linker);
    throw std::runtime_error(std::string("nvJitLink failed:\n") + log.data());
  };

  check(nvJitLinkCreate(&linker, options.size(), options.data()));
  for (const auto& [type, bytes, name] : inputs) {
    check(nvJitLinkAddData(linker, type, bytes.data(), bytes.size(), name.c_str()));
  }
  check(nvJitLinkComplete(linker));

  std::size_t size = 0;
  check(nvJitLinkGetLinkedCubinSize(linker, &size));
  std::string cubin(size, '\0');
  check(nvJitLinkGetLinkedCubin(linker, cubin.data()));
  nvJitLinkDestroy(&linker);
  return cubin;
}
