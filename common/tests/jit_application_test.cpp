// jit::link in a process that is busy, large, or has done odd things to its standard error.
// $ echo 'int loaded() { return 1; }' > loaded.cpp
// $ nvcc -shared -Xcompiler -fPIC -cudart none loaded.cpp -o loaded.so
// $ nvcc -std=c++17 -I. tests/jit_application_test.cpp -lnvrtc -lnvJitLink -o jit_application_test
// $ ./jit_application_test
#include <dlfcn.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <iostream>
#include <sstream>

#include "beside.hpp"
#include "jit_parts.hpp"

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

void open_and_close_a_library() {
  void* const library = dlopen("./loaded.so", RTLD_NOW);
  require(library != nullptr, "loaded.so did not open");
  dlclose(library);
}

void link_directly(const jit::input& op) {
  const char* options[] = {arch, "-lto", "-no-cache"};
  nvJitLinkHandle linker = nullptr;
  require(nvJitLinkCreate(&linker, 3, options) == NVJITLINK_SUCCESS, "no direct link started");
  nvJitLinkAddData(linker, op.type, op.bytes.data(), op.bytes.size(), "op");
  require(nvJitLinkComplete(linker) == NVJITLINK_SUCCESS, "a direct link failed");
  nvJitLinkDestroy(&linker);
}

// A good link must succeed, and a bad one must throw.
void link_good_and_bad(const jit::input& op) {
  link_with_caller(op);
  try {
    jit::link({op, op}, {arch, "-no-cache"});
  } catch (const std::runtime_error&) {
    return;
  }
  throw std::logic_error("a function that is defined twice was accepted");
}

void test_threads(const jit::input& op) {
  beside loader(open_and_close_a_library);
  beside compiler([] { lto_ir(op_source, "op"); });
  beside linker([&] { link_directly(op); });
  on_threads(8, [&] {
    for (int round = 0; round < 5; ++round) link_good_and_bad(op);
  });
  loader.finish();
  compiler.finish();
  linker.finish();
  std::puts("eight threads link beside dlopen, dlclose, NVRTC and nvJitLink");
}

// The process's open files, and what it does with each signal.
std::string process_state() {
  std::ostringstream state;
  for (const auto& file : std::filesystem::directory_iterator("/proc/self/fd")) state << file;
  sigset_t blocked;
  pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
  for (int signal = 1; signal < SIGRTMIN; ++signal) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    state << ' ' << reinterpret_cast<void*>(action.sa_handler) << sigismember(&blocked, signal);
  }
  return state.str();
}

void test_side_effects(const jit::input& op) {
  static int forks = 0;
  pthread_atfork([] { ++forks; }, nullptr, nullptr);
  const std::string before = process_state();
  link_good_and_bad(op);
  require(forks == 0, "the link forked");
  require(process_state() == before, "the link changed a file descriptor or a signal");

  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit none{0, files.rlim_max};
  setrlimit(RLIMIT_NOFILE, &none);
  link_good_and_bad(op);
  setrlimit(RLIMIT_NOFILE, &files);
  std::puts("a link starts no process, changes no signal, and needs no file");
}

long page_faults() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_minflt;
}

// Whatever copies the process's page tables makes each page fault at its next write.
void test_large_process(const jit::input& op) {
  std::vector<char> memory(std::size_t{3} << 30, 1);
  link_with_caller(op);
  const long before = page_faults();
  volatile char* const bytes = memory.data();
  for (std::size_t i = 0; i < memory.size(); i += 4096) bytes[i] = 2;
  require(page_faults() - before < 1000, "the link touched the caller's pages");
  std::puts("a link leaves 3 GiB of the caller's memory alone");
}

void test_standard_error(const jit::input& op) {
  static char buffer[BUFSIZ];
  std::setvbuf(stderr, buffer, _IOFBF, sizeof buffer);
  link_good_and_bad(op);
  require(std::freopen("errors.log", "w", stderr) != nullptr, "stderr did not reopen");
  link_good_and_bad(op);
  std::wcerr << L"wide\n";
  link_good_and_bad(op);
  close(STDERR_FILENO);
  link_good_and_bad(op);
  std::puts("links are judged rightly with stderr buffered, reopened, wide and closed");
}

int main() {
  return tutorial::exit_status_of([] {
    const jit::input op = lto_ir(op_source, "op");
    test_side_effects(op);
    test_threads(op);
    test_large_process(op);
    test_standard_error(op);
  });
}
