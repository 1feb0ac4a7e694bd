/// @file
/// The inputs of a link at run time, and the check that they are LTO-IR. Needs no GPU.
///
/// **Threads and captures.** This only reads bytes, so any thread may use it at any time.
#pragma once

#include <nvJitLink.h>

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>

namespace jit {

/// One input to link().
struct input {
  nvJitLinkInputType type;  ///< `NVJITLINK_INPUT_LTOIR`, `_FATBIN`, or `_ANY` for either of them.
  std::string bytes;        ///< The code.
  std::string name;         ///< What the linker's messages call it.
};

/// Wraps a fatbin that bin2c has turned into an array, of @p words 64-bit words.
inline input fatbin(const std::uint64_t* image, std::size_t words) {
  return {NVJITLINK_INPUT_FATBIN,
          {reinterpret_cast<const char*>(image), words * sizeof *image},
          "precompiled"};
}

/// @cond INTERNAL
namespace detail {

// NVIDIA has no call that lists a fatbin's contents. This is the layout that nvcc 12.8 to 13.2
// writes: one header, and then entries that each have a header and a payload.
struct fatbin_header {
  std::uint32_t magic;
  std::uint16_t version;
  std::uint16_t header_bytes;
  std::uint64_t entries_bytes;
};
struct entry_header {
  std::uint16_t kind;
  std::uint16_t version;
  std::uint32_t header_bytes;
  std::uint64_t payload_bytes;
};
inline constexpr std::uint16_t lto_ir_kind = 8;
inline constexpr const char* fatbin_magic = "\x50\xED\x55\xBA";
inline constexpr const char* lto_ir_magic = "\xED\x43\x4E\x7F";

[[noreturn]] inline void refuse(const input& part, const std::string& fault) {
  throw std::invalid_argument(part.name + " " + fault +
                              ", and jit::link takes only LTO-IR. Compile it with -rdc=true -dlto, "
                              "and then take nvcc's -fatbin output or NVRTC's lto_ir().");
}

[[noreturn]] inline void refuse_damaged(const input& part) {
  throw std::invalid_argument(part.name + " is a fatbin that is truncated or damaged");
}

inline std::string slice(const input& part, std::size_t start, std::size_t size) {
  if (start > part.bytes.size() || size > part.bytes.size() - start) refuse_damaged(part);
  return part.bytes.substr(start, size);
}

template <typename Header>
Header header_at(const input& part, std::size_t start) {
  Header header{};
  std::memcpy(&header, slice(part, start, sizeof header).data(), sizeof header);
  return header;
}

// A fatbin can hold cubins and PTX beside its LTO-IR, and nvJitLink falls back on them without a
// word. So it gets a copy of the fatbin that has nothing else.
inline std::string keep_lto_entries(const input& part) {
  auto header = header_at<fatbin_header>(part, 0);
  std::string kept;
  std::size_t position = header.header_bytes;
  while (position - header.header_bytes < header.entries_bytes) {
    const auto entry = header_at<entry_header>(part, position);
    if (entry.header_bytes < sizeof entry) refuse_damaged(part);
    std::string bytes = slice(part, position, entry.header_bytes);
    bytes += slice(part, position + entry.header_bytes, entry.payload_bytes);
    if (entry.kind == lto_ir_kind) kept += bytes;
    position += bytes.size();
  }
  if (kept.empty()) refuse(part, "is a fatbin that holds only cubins or PTX");

  header.header_bytes = sizeof header;
  header.entries_bytes = kept.size();
  return std::string(reinterpret_cast<const char*>(&header), sizeof header) + kept;
}

// The bytes decide, because the stated type may be NVJITLINK_INPUT_ANY, or a mistake.
inline input only_lto_ir(const input& part) {
  const std::string magic = part.bytes.substr(0, 4);
  if (magic == lto_ir_magic) return {NVJITLINK_INPUT_LTOIR, part.bytes, part.name};
  if (magic == fatbin_magic) return {NVJITLINK_INPUT_FATBIN, keep_lto_entries(part), part.name};

  if (magic.empty()) refuse(part, "is empty");
  if (magic == "\177ELF") refuse(part, "is machine code");
  if (part.bytes.find(".target") != std::string::npos) refuse(part, "is PTX");
  refuse(part, "is of an unknown kind");
}

}  // namespace detail
/// @endcond

}  // namespace jit
