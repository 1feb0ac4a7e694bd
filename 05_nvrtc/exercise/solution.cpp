// The solution of exercise 05. The lesson explains it.
// $ nvcc -std=c++17 -I../common exercise/solution.cpp -lnvrtc -lnvJitLink -o solution
// $ ./solution
#include "exercise.hpp"
#include "jit.hpp"

std::string build_solver(const jit::input& solver, const std::string& formula,
                         const std::string& arch) {
  const std::string source =
      "extern \"C\" __device__ float slope(float t, float y) { return " + formula + "; }";
  jit::program program(source, "slope.cu");
  program.compile({arch, "-rdc=true", "-dlto"});

  const jit::input slope{NVJITLINK_INPUT_LTOIR, program.lto_ir(), "slope.cu"};
  return jit::link({solver, slope}, {arch});
}

#include "check.hpp"
