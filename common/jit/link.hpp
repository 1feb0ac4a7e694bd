/// @file
/// Links LTO-IR at run time, with nvJitLink. This is known as JIT LTO. Needs no GPU.
///
/// **Threads and captures.** Any number of threads may link at once, and a link does not affect a
/// stream capture. It runs on the calling thread, and leaves the process's files and signals alone.
///
/// One fault of nvJitLink reaches beyond the code that provokes it. If other code in your process
/// gives it a cubin that it refuses, every later link on another thread hangs.
#pragma once

#include <nvJitLink.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "input.hpp"

namespace jit {

/// Links @p inputs into one cubin, inlining across them. The option `-lto` is implied.
///
/// Cubins and PTX are refused, because nvJitLink 12.8 to 13.2 can report success for a bad link of
/// them, or hang afterwards. Chapter 05 shows both faults, and how to link machine code yourself.
/// Like any linker, this one matches names and not types, so check signatures when you compile.
///
/// @param inputs   Each is LTO-IR, or a fatbin that holds some. Both come from `-rdc=true -dlto`.
/// @param options  nvJitLink's options, which must name the architecture. The driver keeps the
///                 results in its cache on disk, unless you add `-no-cache`.
/// @throws std::invalid_argument if an input has no LTO-IR.
/// @throws std::runtime_error with the linker's message, if the link fails.
inline std::string link(const std::vector<input>& inputs, const std::vector<std::string>& options) {
  std::vector<const char*> flags{"-lto"};
  for (const std::string& option : options) flags.push_back(option.c_str());

  nvJitLinkHandle linker = nullptr;
  const nvJitLinkResult created = nvJitLinkCreate(&linker, flags.size(), flags.data());
  const auto destroy = [](nvJitLinkHandle handle) { nvJitLinkDestroy(&handle); };
  const std::unique_ptr<std::remove_pointer_t<nvJitLinkHandle>, decltype(destroy)> owner(linker,
                                                                                         destroy);

  // Every step is checked, because a later one can report success after an earlier one failed.
  const auto check = [&](nvJitLinkResult status, const char* call) {
    if (status == NVJITLINK_SUCCESS) return;
    std::size_t size = 0;
    if (linker) nvJitLinkGetErrorLogSize(linker, &size);
    std::vector<char> log(size + 1);
    if (size > 0) nvJitLinkGetErrorLog(linker, log.data());
    throw std::runtime_error(std::string(call) + " failed with code " + std::to_string(status) +
                             ":\n" + log.data());
  };
  check(created, "nvJitLinkCreate");
  for (const input& part : inputs) {
    const auto [type, bytes, name] = detail::only_lto_ir(part);
    check(nvJitLinkAddData(linker, type, bytes.data(), bytes.size(), name.c_str()),
          "nvJitLinkAddData");
  }
  check(nvJitLinkComplete(linker), "nvJitLinkComplete");

  std::size_t size = 0;
  check(nvJitLinkGetLinkedCubinSize(linker, &size), "nvJitLinkGetLinkedCubinSize");
  std::string cubin(size, '\0');
  check(nvJitLinkGetLinkedCubin(linker, cubin.data()), "nvJitLinkGetLinkedCubin");
  return cubin;
}

}  // namespace jit
