/// @file
/// Compiles device source at run time, with NVRTC. Needs no GPU.
///
/// **Threads and captures.** Threads may compile at once, each with a program of its own. Compiling
/// does not affect a stream capture.
#pragma once

#include <nvrtc.h>

#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

/// Compiling, linking and loading "just in time", while the program runs.
namespace jit {

/// The source did not compile. The message is the compiler's log.
struct compile_error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// @throws std::runtime_error unless @p status is a success.
inline void check(nvrtcResult status, const char* call) {
  if (status == NVRTC_SUCCESS) return;
  throw std::runtime_error(std::string(call) + " failed with " + nvrtcGetErrorString(status));
}

/// One source file, and what NVRTC made of it.
class program {
 public:
  /// @param source   The text to compile.
  /// @param name     The file name that messages will give.
  /// @param headers  The text behind each name that @p source may include.
  program(const std::string& source, const std::string& name,
          const std::map<std::string, std::string>& headers = {}) {
    std::vector<const char*> names, texts;
    for (const auto& [header, text] : headers) {
      names.push_back(header.c_str());
      texts.push_back(text.c_str());
    }
    nvrtcProgram created = nullptr;
    check(nvrtcCreateProgram(&created, source.c_str(), name.c_str(), static_cast<int>(names.size()),
                             texts.data(), names.data()),
          "nvrtcCreateProgram");
    handle_.reset(created);
  }

  /// Before compile(): instantiates a template such as `apply<float>`, and records its symbol.
  void request(const std::string& expression) {
    check(nvrtcAddNameExpression(handle_.get(), expression.c_str()), "nvrtcAddNameExpression");
  }

  /// @throws compile_error if the source or an option is wrong.
  program& compile(const std::vector<std::string>& options) {
    std::vector<const char*> flags{"-std=c++17"};
    for (const std::string& option : options) flags.push_back(option.c_str());
    const auto status =
        nvrtcCompileProgram(handle_.get(), static_cast<int>(flags.size()), flags.data());
    if (status != NVRTC_SUCCESS && !log().empty()) throw compile_error("NVRTC says:\n" + log());
    check(status, "nvrtcCompileProgram");
    return *this;
  }

  /// The mangled name of an expression that was given to request().
  std::string symbol(const std::string& expression) const {
    const char* name = nullptr;
    check(nvrtcGetLoweredName(handle_.get(), expression.c_str(), &name), "nvrtcGetLoweredName");
    return name;
  }

  /// Errors and warnings. A compilation that succeeds can have a log too.
  std::string log() const {
    const std::string text = get(nvrtcGetProgramLogSize, nvrtcGetProgramLog);
    return text.substr(0, text.find_last_not_of(std::string("\n\0", 2)) + 1);
  }
  /// Machine code. Empty unless the architecture was a real one, such as sm_90.
  std::string cubin() const { return get(nvrtcGetCUBINSize, nvrtcGetCUBIN); }
  /// Portable assembly, which the driver must compile further.
  std::string ptx() const { return get(nvrtcGetPTXSize, nvrtcGetPTX); }
  /// The optimiser's intermediate form, for nvJitLink. Needs the option -dlto.
  std::string lto_ir() const { return get(nvrtcGetLTOIRSize, nvrtcGetLTOIR); }

 private:
  template <typename GetSize, typename GetBytes>
  std::string get(GetSize get_size, GetBytes get_bytes) const {
    std::size_t size = 0;
    check(get_size(handle_.get(), &size), "asking NVRTC for a size");
    std::string bytes(size, '\0');
    if (size > 0) check(get_bytes(handle_.get(), bytes.data()), "asking NVRTC for its output");
    return bytes;
  }

  struct deleter {
    void operator()(nvrtcProgram handle) const { nvrtcDestroyProgram(&handle); }
  };
  std::unique_ptr<std::remove_pointer_t<nvrtcProgram>, deleter> handle_;
};

}  // namespace jit
