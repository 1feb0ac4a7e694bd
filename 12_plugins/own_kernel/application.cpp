// Loads plug-ins that bring their own kernels. Only data pointers and a stream go between them.
// $ nvcc -arch=native -rdc=true -shared -Xcompiler -fPIC -DSCALE=3 own_kernel/plugin.cu -o triple.so
// $ nvcc -arch=native -rdc=true -shared -Xcompiler -fPIC -DSCALE=5 own_kernel/plugin.cu -o fivefold.so
// $ nvcc -std=c++17 -I../common own_kernel/application.cpp -o application
// $ ./application ./triple.so ./fivefold.so
#include <dlfcn.h>

#include <algorithm>

#include "interface.hpp"
#include "tutorial.hpp"

using launcher = decltype(&plugin_launch_v1);

// The library is never closed, because its kernels may still be running.
launcher open_plugin(const char* path) {
  void* const library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  void* const function = library ? dlsym(library, "plugin_launch_v1") : nullptr;
  if (!function) throw std::runtime_error(dlerror());
  return reinterpret_cast<launcher>(function);
}

void lesson(const std::vector<const char*>& paths) {
  if (paths.empty()) throw std::runtime_error("name a plug-in, such as ./triple.so");
  std::vector<launcher> plugins(paths.size());
  std::transform(paths.begin(), paths.end(), plugins.begin(), open_plugin);

  tutorial::require_gpu();
  const tutorial::device_buffer<float> a(std::vector<float>{2, 3, 4});
  const tutorial::device_buffer<float> b(std::vector<float>{10, 20, 30});
  tutorial::device_buffer<float> out(a.size());
  for (std::size_t k = 0; k < plugins.size(); ++k) {
    CUDA_CHECK(plugins[k](a.data(), b.data(), out.data(), out.size(), nullptr));
    const std::vector<float> result = out.to_host();
    std::printf("%s: %g %g %g\n", paths[k], result[0], result[1], result[2]);
  }
}

int main(int argc, char** argv) {
  return tutorial::exit_status_of([&] { lesson({argv + 1, argv + argc}); });
}
