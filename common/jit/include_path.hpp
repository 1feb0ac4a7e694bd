/// @file
/// Finds the toolkit's headers, so that source given to NVRTC can include them. Needs Linux.
///
/// **Threads and captures.** Any thread may call this, as long as none is changing the environment.
/// It does not affect a stream capture.
#pragma once

#include <dlfcn.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

namespace jit {

/// The options that let NVRTC find libcu++, CUB and the toolkit's other headers.
/// Those beside the loaded NVRTC come first, since they are of its version. Where NVRTC was shipped
/// without them, they come from the toolkit that the environment variable `CUDA_PATH` names.
inline std::vector<std::string> include_options() {
  namespace fs = std::filesystem;
  fs::path include;
  Dl_info nvrtc{};
  if (dladdr(dlsym(RTLD_DEFAULT, "nvrtcVersion"), &nvrtc) != 0) {
    include = fs::canonical(nvrtc.dli_fname).parent_path().parent_path() / "include";
  }
  const char* const toolkit = std::getenv("CUDA_PATH");
  if (toolkit && !fs::exists(include / "cuda_runtime.h")) include = fs::path(toolkit) / "include";
  // CUDA 13 keeps libcu++ and CUB in a folder of their own.
  return {"-I" + include.string(), "-I" + (include / "cccl").string()};
}

}  // namespace jit
