// Tests the BMP file, writes that fail, and the preview on a terminal.
// $ nvcc -std=c++17 -I../common tests/output_test.cpp -o output_test
// $ ./output_test
// $ od -An -tx1 small.bmp
// $ ls -d small.bmp* folder.bmp*
#include "../output.hpp"

#include <sys/resource.h>

#include <csignal>
#include <numeric>

#include "terminal.hpp"

// Three pixels wide and two high. The last two lie on both sides of a step in the 256 colours.
std::vector<unsigned> small() {
  return {0xff0000, 0x00ff00, 0x0000ff, 0x102030, 0x2a2a2a, 0x2b2b2b};
}

void show_small(const char* title) {
  const std::string text = on_terminal(80, 24, [] { preview(small(), 3, 2); });
  std::printf("# %s\n%s", title, text.c_str());
}

void test_colours() {
  setenv("TERM", "xterm", 1);
  unsetenv("NO_COLOR");
  unsetenv("COLORTERM");
  std::puts("# not a terminal");
  preview(small(), 3, 2);
  show_small("256 colours");
  setenv("COLORTERM", "truecolor", 1);
  show_small("all colours");
  setenv("TERM", "dumb", 1);
  show_small("a dumb terminal");
  setenv("TERM", "xterm", 1);
  setenv("NO_COLOR", "1", 1);
  show_small("NO_COLOR is set");
  setenv("NO_COLOR", "", 1);
  show_small("NO_COLOR is empty");
}

// Each pixel's blue is its number, counting from 1.
std::string numbered_preview(int width, int height, unsigned short columns, unsigned short rows) {
  std::vector<unsigned> pixels(static_cast<std::size_t>(width) * height);
  std::iota(pixels.begin(), pixels.end(), 1);
  return on_terminal(columns, rows, [&] { preview(pixels, width, height); });
}

void show_size(int width, int height, unsigned short columns, unsigned short rows) {
  const std::string text = numbered_preview(width, height, columns, rows);
  const long lines = std::count(text.begin(), text.end(), '\n');
  const long escapes = std::count(text.begin(), text.end(), '^');
  const long characters = lines == 0 ? 0 : escapes / lines - 1;  // One more escape ends each line.
  std::printf("%dx%d pixels on a %dx%d terminal take %ldx%ld characters\n", width, height, columns,
              rows, characters, lines);
}

void test_sizes() {
  std::printf("# every second pixel, and black below the last row\n%s",
              numbered_preview(4, 5, 2, 24).c_str());
  show_size(10, 14, 10, 10);
  show_size(11, 14, 10, 10);
  show_size(10, 15, 10, 10);
  show_size(80, 42, 0, 0);
  show_size(81, 2, 0, 0);
  show_size(2, 43, 0, 0);
}

// Saves over small.bmp while no file may be longer than `bytes`.
void save_with_limit(const std::vector<unsigned>& pixels, rlim_t bytes) {
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit lowered{bytes, usual.rlim_max};
  std::string outcome = "saved";
  setrlimit(RLIMIT_FSIZE, &lowered);
  try {
    save_bmp("small.bmp", pixels, 2);
  } catch (const std::system_error& error) {
    outcome = error.what();
  }
  setrlimit(RLIMIT_FSIZE, &usual);
  std::puts(outcome.c_str());
}

void test_files() {
  save_bmp("small.bmp", small(), 3);
  std::signal(SIGXFSZ, SIG_IGN);
  save_with_limit(std::vector<unsigned>(10'000), 4096);
  save_with_limit(std::vector<unsigned>(4), 60);  // So little is written only on closing.

  std::filesystem::create_directory("folder.bmp");
  tutorial::exit_status_of([] { save_bmp("folder.bmp", small(), 3); });
}

int main() {
  return tutorial::exit_status_of([] {
    test_colours();
    test_sizes();
    test_files();
  });
}
