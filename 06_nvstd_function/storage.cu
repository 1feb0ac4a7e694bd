// Where nvstd::function keeps a callable: in its own small buffer, or on the device heap.
// $ nvcc -std=c++17 -arch=native -rdc=true -I../common storage.cu -o storage
// $ ./storage
#include <cstdint>

#include "device_function.cuh"

using binary_function = nvstd::function<float(float, float)>;

// Ignores its arguments, and reports its own address.
template <std::size_t Bytes>
struct locator {
  std::uintptr_t* report;
  char padding[Bytes - sizeof(report)];
  __device__ float operator()(float /*a*/, float /*b*/) const {
    *report = reinterpret_cast<std::uintptr_t>(this);
    return 0;
  }
};

__global__ void call(const void* function) {
  (*static_cast<const binary_function*>(function))(0, 0);
}

template <std::size_t Bytes>
static void locate() {
  tutorial::device_buffer<std::uintptr_t> address(1);
  const locator<Bytes> callable{address.data(), {}};
  const auto function = make_device_function<float(float, float)>(callable);
  call<<<1, 1>>>(function.get());
  CUDA_CHECK_LAUNCH();

  const std::uintptr_t offset =
      address.to_host()[0] - reinterpret_cast<std::uintptr_t>(function.get());
  std::printf("a callable of %zu bytes is %s\n", Bytes,
              offset < sizeof(binary_function) ? "inside the object" : "on the device heap");
}

void lesson() {
  std::printf("nvstd::function takes %zu bytes\n", sizeof(binary_function));
  locate<16>();
  locate<24>();
}

int main() { return tutorial::run(lesson); }
