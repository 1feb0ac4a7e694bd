// Checks exercise 07. There is nothing to edit here.
#pragma once

#include <cstdint>

namespace check {

void clamp(float low, float high) {
  exercise::check_each(
      "clamping to " + exercise::text(low) + " and " + exercise::text(high),
      exercise::values<float>(-2, 2), [=](auto... arrays) { ::clamp_all(low, high, arrays...); },
      [=](float x) { return std::clamp(x, low, high); });
}

void curve(int entries, float gain) {
  std::vector<float> table = exercise::values<float>(0, 1);
  table.resize(entries);
  const tone_curve tones(table, gain);
  object_begin = reinterpret_cast<std::uintptr_t>(&tones);
  object_end = object_begin + sizeof tones;
  exercise::check_each(
      "a table of " + exercise::text(entries) + " with gain " + exercise::text(gain),
      exercise::values<int>(0, entries - 1), [&](auto... arrays) { tones.apply(arrays...); },
      [&](int pixel) { return gain * table[pixel]; });
}

void all() {
  clamp(0, 0.5F);
  clamp(-1.5F, 1.25F);
  curve(256, 2);
  curve(16, 0.5F);
  exercise::finish();
}

}  // namespace check

int main() { return tutorial::run(check::all); }
