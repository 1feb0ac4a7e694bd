/// @file
/// Shows a picture, in a file or on a terminal. Pixels are 0xRRGGBB, from the bottom row up.
#pragma once

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>

#include "tutorial.hpp"

/// Writes a BMP file under another name and then renames it, so a failure spoils no older picture.
inline void save_bmp(const std::string& path, const std::vector<unsigned>& pixels, unsigned width) {
  const auto bytes = static_cast<std::uint32_t>(4 * pixels.size());
  const std::uint32_t header[13] = {54 + bytes, 0, 54, 40, width, bytes / 4 / width, 32 << 16 | 1};
  const std::string draft = path + "." + std::to_string(getpid());
  std::ofstream file(draft, std::ios::binary);
  file.write("BM", 2).write(reinterpret_cast<const char*>(header), sizeof header);
  file.write(reinterpret_cast<const char*>(pixels.data()), bytes);
  if (file) file.close();
  if (file && std::rename(draft.c_str(), path.c_str()) == 0) return;
  const std::error_code cause(errno, std::generic_category());
  std::remove(draft.c_str());
  throw std::system_error(cause, "cannot write " + path);
}

/// Prints a small copy if the output is a colour terminal. Each character shows two pixels.
inline void preview(const std::vector<unsigned>& pixels, int width, int height) {
  const auto setting = [](const char* name) {
    return std::string(getenv(name) ? getenv(name) : "");
  };
  winsize screen{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &screen) != 0) return;
  if (setting("TERM") == "dumb" || !setting("NO_COLOR").empty()) return;
  const int columns = screen.ws_col > 0 ? screen.ws_col : 80;
  const int rows = screen.ws_row > 3 ? 2 * (screen.ws_row - 3) : 42;
  const int stride = std::max((width - 1) / columns, (height - 1) / rows) + 1;
  const bool all_colours = setting("COLORTERM") == "truecolor";

  const auto code = [&](int x, int y) {
    const unsigned rgb = y < 0 ? 0 : pixels[y * width + x];
    const unsigned r = rgb >> 16, g = rgb >> 8 & 255, b = rgb & 255;
    if (!all_colours) return "5;" + std::to_string(16 + r / 43 * 36 + g / 43 * 6 + b / 43);
    return "2;" + std::to_string(r) + ";" + std::to_string(g) + ";" + std::to_string(b);
  };
  for (int y = height - 1; y >= 0; y -= 2 * stride) {
    for (int x = 0; x < width; x += stride) {
      std::printf("\033[38;%s;48;%sm\u2580", code(x, y).c_str(), code(x, y - stride).c_str());
    }
    std::puts("\033[0m");
  }
}
