/// @file
/// Turns a plug-in into a kernel: reads it, links it with kernel.cu, and keeps the result on disk.
#pragma once

#include <sstream>

#include "disk_cache.hpp"
#include "jit.hpp"
#include "plugin_file.hpp"

extern "C" std::uint64_t kernel_image[];
extern "C" std::uint32_t kernel_imageLength;  // NOLINT(readability-identifier-naming)

/// Tells one build of nvJitLink from another. Its version call leaves out the patch number, so this
/// adds the name, size and date of the library's file.
inline std::string linker_identity() {
  namespace fs = std::filesystem;
  unsigned major = 0;
  unsigned minor = 0;
  nvJitLinkVersion(&major, &minor);
  Dl_info library{};
  const bool is_shared = dladdr(dlsym(RTLD_DEFAULT, "nvJitLinkVersion"), &library) != 0;
  const fs::path file = fs::canonical(is_shared ? library.dli_fname : "/proc/self/exe");
  std::ostringstream text;
  text << major << '.' << minor << ' ' << file << ' ' << fs::file_size(file) << ' '
       << fs::last_write_time(file).time_since_epoch().count();
  return text.str();
}

/// Returns a cubin for the architecture @p gpu, such as 90, with the plug-in inlined in the kernel.
/// @throws std::runtime_error that names the file and the cause.
inline std::string link_plugin(const std::string& path, int gpu,
                               const std::filesystem::path& cache = user_cache_folder()) {
  try {
    const jit::input kernel = jit::fatbin(kernel_image, kernel_imageLength);
    const jit::input plugin{NVJITLINK_INPUT_ANY, read_plugin(path, gpu), "the plug-in"};
    const std::vector<std::string> options{"-arch=sm_" + std::to_string(gpu)};

    std::vector<std::string> key = options;
    key.insert(key.end(), {linker_identity(), kernel.bytes, plugin.bytes});
    return cached(cache, key, [&] { return jit::link({kernel, plugin}, options); });
  } catch (const std::exception& error) {
    throw std::runtime_error(path + ": " + error.what());
  }
}

using apply_signature = void(const float* a, const float* b, float* out, std::size_t n);

/// Loads a cubin from link_plugin(). Each is a device program of its own, so names cannot clash.
inline jit::kernel<apply_signature> load(const std::string& cubin) {
  return jit::library(cubin).kernel<apply_signature>("apply_plugin");
}

/// Queues `out[i] = entry(a[i], b[i])`. The arrays must be aligned to 16 bytes.
inline void launch(const jit::kernel<apply_signature>& kernel, const float* a, const float* b,
                   float* out, std::size_t n, cudaStream_t stream = nullptr) {
  kernel.launch({tutorial::blocks_for((n + 3) / 4), tutorial::block_size, 0, stream}, a, b, out, n);
}
