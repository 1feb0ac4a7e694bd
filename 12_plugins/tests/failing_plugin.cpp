// A plug-in that reports a failure, without calling CUDA. sweep.cpp has the commands.
#include "../own_kernel/interface.hpp"

extern "C" cudaError_t plugin_launch_v1(const float*, const float*, float*, std::size_t,
                                        cudaStream_t) {
  return cudaErrorNotSupported;
}
