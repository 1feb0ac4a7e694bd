// Runs both cuFFT programs on a mock of cuFFT, in which each call fails in turn. A program must
// stop at that call, name it, and destroy its plan.
// $ nvcc -std=c++17 -arch=native -rdc=true -I../common tests/cufft_failures.cu -lnvrtc -o cufft_failures
// $ ./cufft_failures
#include <cufftXt.h>

#include <cstddef>

// CUDA 12 defines this one function in its header, so the mock needs another name.
cufftResult mock_set_jit_callback(cufftHandle, const char*, const void*, std::size_t,
                                  cufftXtCallbackType, void**);
#define cufftXtSetJITCallback mock_set_jit_callback

#include "../lto_callbacks.hpp"
#include "../spectrum.hpp"

// NOLINTBEGIN(bugprone-suspicious-include)
namespace by_pointer {
#include "../fft_pointer.cu"
}
namespace by_lto {
#include "../fft_lto.cpp"
}
// NOLINTEND(bugprone-suspicious-include)

constexpr cufftHandle the_handle = 42;
int calls = 0;
int failing_call = 0;
int live_plans = 0;

cufftResult next_result() {
  ++calls;
  return calls == failing_call ? CUFFT_INTERNAL_ERROR : CUFFT_SUCCESS;
}

cufftResult cufftCreate(cufftHandle* handle) {
  const cufftResult result = next_result();
  if (result != CUFFT_SUCCESS) return result;
  *handle = the_handle;
  ++live_plans;
  return result;
}

cufftResult cufftDestroy(cufftHandle handle) {
  if (handle == the_handle) --live_plans;
  return CUFFT_SUCCESS;
}

cufftResult cufftMakePlan1d(cufftHandle, int, cufftType, int, std::size_t*) {
  return next_result();
}

cufftResult cufftXtSetCallback(cufftHandle, void**, cufftXtCallbackType, void**) {
  return next_result();
}

cufftResult mock_set_jit_callback(cufftHandle, const char*, const void*, std::size_t,
                                  cufftXtCallbackType, void**) {
  return next_result();
}

cufftResult cufftExecR2C(cufftHandle, cufftReal*, cufftComplex*) { return next_result(); }

template <typename Work>
std::string error_of(Work work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "no error";
}

void fail_each_call(const char* name, void (*lesson)()) {
  constexpr int calls_in_a_lesson = 5;
  for (failing_call = 1; failing_call <= calls_in_a_lesson; ++failing_call) {
    calls = 0;
    std::printf("%s, call %d: %s\n", name, failing_call, error_of(lesson).c_str());
    if (calls != failing_call) throw std::runtime_error("the program did not stop at that call");
    if (live_plans != 0) throw std::runtime_error("the plan was not destroyed exactly once");
  }
}

void check_name(cufftResult status, const std::string& name) {
  const std::string error = error_of([&] { check_cufft(status, "call(plan.get())"); });
  if (error == "call failed with code " + std::to_string(status) + " (" + name + ")") return;
  throw std::runtime_error("expected " + name + ", and got: " + error);
}

void test() {
  check_name(CUFFT_NOT_IMPLEMENTED, "CUFFT_NOT_IMPLEMENTED");
  check_name(CUFFT_INVALID_PLAN, "see cufftResult in cufft.h");
#if CUFFT_VER_MAJOR >= 12
  check_name(CUFFT_NVJITLINK_FAILURE, "CUFFT_NVJITLINK_FAILURE");
#endif
  fail_each_call("fft_pointer", by_pointer::lesson);
  fail_each_call("fft_lto", by_lto::lesson);
}

int main() { return tutorial::run(test); }
