// windows.h defines macros called max and min, and the headers must compile after it.
// $ nvcc -std=c++17 -I. tests/max_macro.cpp -o max_macro
// $ ./max_macro
#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <random>
#include <sstream>
#include <vector>

#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))

#include "device_owner.hpp"
#include "tutorial.hpp"
#include "verify.hpp"

int main() {
  return tutorial::exit_status_of([] { std::printf("%u\n", tutorial::blocks_for(max(1, 257))); });
}
