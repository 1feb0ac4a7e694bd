// The exercise's check must refuse each of these wrong answers, and say what is wrong with it.
// They sort on the host, which the check cannot tell, so that Thrust need not be compiled.
// $ nvcc -std=c++17 -I../common tests/wrong_answers.cpp -o wrong_answers
// $ ./wrong_answers
#include <cmath>

#include "exercise.hpp"

struct shop {
  float position;
  int price;
};

enum class mistake { first_price, last_position, ignores_here, any_name };
mistake made = mistake::first_price;

bool is_cheaper(shop a, shop b) {
  if (a.price != b.price) return a.price < b.price;
  return a.position < b.position;
}

void sort_shops(const std::string& name, float here, shop* shops, std::size_t n) {
  if (name != "cheapest" && name != "nearest") {
    if (made == mistake::any_name) return;
    throw std::invalid_argument("unknown order");
  }
  if (made == mistake::ignores_here) here = -60.0625F;
  const auto is_nearer = [here](shop a, shop b) {
    return std::abs(a.position - here) < std::abs(b.position - here);
  };

  std::vector<shop> host(n);
  CUDA_CHECK(cudaMemcpy(host.data(), shops, n * sizeof(shop), cudaMemcpyDeviceToHost));
  if (name == "cheapest") std::sort(host.begin(), host.end(), is_cheaper);
  if (name == "nearest") std::sort(host.begin(), host.end(), is_nearer);
  if (made == mistake::first_price) host.front().price += 1;
  if (made == mistake::last_position) host.back().position += 1;
  CUDA_CHECK(cudaMemcpy(shops, host.data(), n * sizeof(shop), cudaMemcpyHostToDevice));
}

// In a namespace, the check's main is an ordinary function.
namespace included {
#include "../exercise/check.cuh"
}

void judge(const char* name, mistake which) {
  std::printf("-- %s\n", name);
  made = which;
  if (tutorial::exit_status_of(included::check::all) == 0) {
    throw std::runtime_error("the check accepted a wrong answer");
  }
}

void test() {
  judge("the first price is changed", mistake::first_price);
  judge("the last position is changed", mistake::last_position);
  judge("here is always the same", mistake::ignores_here);
  judge("any name is accepted", mistake::any_name);
}

int main() { return tutorial::run(test); }
