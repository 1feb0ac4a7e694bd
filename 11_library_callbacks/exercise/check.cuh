// Checks exercise 11. There is nothing to edit here.
#pragma once

namespace check {

std::string describe(const shop& one) {
  return "position " + exercise::text(one.position) + ", price " + exercise::text(one.price);
}

// `key` gives the number that the shops should be in the order of. No two shops have the same.
template <typename Key>
void one(const std::string& name, float here, Key key) {
  std::vector<shop> expected;
  for (const float quarters : exercise::values<float>(-500, 500)) {
    expected.push_back({std::round(quarters) / 4, static_cast<int>(expected.size() % 5)});
  }
  tutorial::device_buffer<shop> shops(expected);
  const std::string input = "1001 shops, with here = " + exercise::text(here);
  exercise::attempt(name, input, "the shops in order",
                    [&] { ::sort_shops(name, here, shops.data(), shops.size()); });

  std::sort(expected.begin(), expected.end(), [&](shop a, shop b) { return key(a) < key(b); });
  const std::vector<shop> got = shops.to_host();
  for (std::size_t i = 0; i < got.size(); ++i) {
    if (got[i].position == expected[i].position && got[i].price == expected[i].price) continue;
    exercise::fail(name + ", element " + exercise::text(i), input, describe(expected[i]),
                   describe(got[i]));
  }
  exercise::pass(name + ", with here = " + exercise::text(here));
}

void all() {
  one("cheapest", 0, [](shop s) { return 2000.0 * s.price + s.position; });
  for (const float here : {-60.0625F, 53.1875F}) {
    one("nearest", here, [here](shop s) { return std::abs(s.position - here); });
  }
  for (const std::string unknown : {"oldest", "cheap", "nearest first"}) {
    exercise::check_refusal(
        unknown, [](const std::string& name) { ::sort_shops(name, 0, nullptr, 0); },
        "the name '" + unknown + "' is refused");
  }
  exercise::finish();
}

}  // namespace check

int main() { return tutorial::run(check::all); }
