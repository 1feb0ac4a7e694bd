/// @file
/// RAII wrappers for code that is compiled, linked and loaded at run time. Chapter 05 shows the
/// plain calls behind them. Link with -lnvrtc for jit::program, and -lnvJitLink for jit::link().
///
/// **Threads and captures.** Each of the headers below states its own rules.
#pragma once

#include "jit/compile.hpp"
#include "jit/include_path.hpp"
#include "jit/library.hpp"
#include "jit/link.hpp"
