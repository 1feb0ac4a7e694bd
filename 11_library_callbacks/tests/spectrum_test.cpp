// The CPU check must accept a spectrum that is known exactly, and refuse one that is a little off.
// The signal must have both its tone and its noise, or that check would prove less.
// $ nvcc -std=c++17 -I../common tests/spectrum_test.cpp -o spectrum_test
// $ ./spectrum_test
#include <algorithm>

#include "../spectrum.hpp"

void judge(const std::vector<short>& signal, const std::vector<float>& power) {
  tutorial::exit_status_of([&] { check_spectrum(signal, hann_window(8), power); });
}

// Under a Hann window, a constant has half of its sum in bin 0, a quarter in bin 1, and no more.
void test_constant() {
  const std::vector<short> constant(16, 100);
  judge(constant, {160000, 40000, 0, 0, 0, 160000, 40000, 0, 0, 0});
  judge(constant, {160000, 40000, 0, 0, 0, 160000, 40001, 0, 0, 0});
  judge(constant, {160000, 40000, 0, 0, 0, 160000, 39999, 0, 0, 0});
  judge(constant, {NAN, 40000, 0, 0, 0, 160000, 40000, 0, 0, 0});
}

// A signal that alternates has the same spectrum, reversed. Here a louder constant follows it.
void test_last_bin() {
  std::vector<short> signal{100, -100, 100, -100, 100, -100, 100, -100};
  signal.resize(16, 200);
  judge(signal, {0, 0, 0, 40000, 160000, 640000, 160000, 0, 0, 0});
  judge(signal, {0, 0, 0, 40000, 160002, 640000, 160000, 0, 0, 0});
}

void test_short_spectrum() {
  try {
    check_spectrum(std::vector<short>(8, 100), hann_window(8), {160000, 40000, 0, 0});
  } catch (const std::out_of_range&) {
    std::puts("a spectrum that lacks a bin is refused");
  }
}

// One cycle in four samples is 0, 8000, 0, -8000, and what remains is the noise.
void test_tone() {
  const std::vector<int> tone{0, 8000, 0, -8000};
  const std::vector<short> signal = noisy_tone(40'000, 8, 2);
  int lowest = 0;
  int highest = 0;
  for (std::size_t i = 0; i < signal.size(); ++i) {
    const int noise = signal[i] - tone[i % tone.size()];
    lowest = std::min(lowest, noise);
    highest = std::max(highest, noise);
  }
  std::printf("the noise runs from %d to %d\n", lowest, highest);
}

int main() {
  test_constant();
  test_last_bin();
  return tutorial::exit_status_of([] {
    test_short_spectrum();
    test_tone();
  });
}
