// Collects what a function prints when its output is a terminal.
#pragma once

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <functional>
#include <future>
#include <stdexcept>
#include <string>

constexpr char end_mark = '~';

// Returns the text before end_mark, with the escape character shown as ^.
inline std::string read_terminal(int terminal) {
  std::string text;
  char c = 0;
  while (read(terminal, &c, 1) == 1 && c != end_mark) {
    if (c != '\r') text += c == '\033' ? '^' : c;
  }
  return text;
}

// Returns what `body` writes to the descriptor `output`, followed by the message of any exception.
// A size of 0 is what a terminal reports if it does not know its size.
inline std::string on_terminal(unsigned short columns, unsigned short rows,
                               const std::function<void()>& body, int output = STDOUT_FILENO) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  if (terminal < 0 || unlockpt(terminal) != 0) throw std::runtime_error("no terminal");
  const int screen = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
  const winsize size{rows, columns, 0, 0};
  if (ioctl(screen, TIOCSWINSZ, &size) != 0) throw std::runtime_error("no size for the terminal");

  // A terminal holds little, so another thread must read while this one writes.
  std::future<std::string> text = std::async(std::launch::async, read_terminal, terminal);
  std::fflush(nullptr);
  const int real_output = dup(output);
  dup2(screen, output);
  std::string thrown;
  try {
    body();
  } catch (const std::exception& error) {
    thrown = std::string("thrown: ") + error.what();
  }
  std::fflush(nullptr);
  dup2(real_output, output);
  close(real_output);

  dprintf(screen, "%c", end_mark);
  const std::string written = text.get();
  close(screen);
  close(terminal);
  return written + thrown;
}
