// The exercise's check must refuse each of these wrong answers, and say what is wrong with it.
// $ nvcc -std=c++17 -arch=native -rdc=true -I../common tests/wrong_answers.cu -o wrong_answers
// $ ./wrong_answers
#include "exercise.hpp"

// The check calls this function, which spoils the arguments and passes them to the solution.
void add_quantiser(cudaGraph_t graph, int levels, double range, const float* in, float* out,
                   int count);

namespace solution {
#include "../exercise/solution.cu"  // NOLINT(bugprone-suspicious-include)
}

enum class mistake { two_nodes, wrong_range, wrong_count, wrong_instance, too_many_levels };
mistake made = mistake::two_nodes;

void add_quantiser(cudaGraph_t graph, int levels, double range, const float* in, float* out,
                   int count) {
  if (made == mistake::two_nodes) solution::add_quantiser(graph, levels, range, in, out, count);
  if (made == mistake::wrong_range) range /= 2;
  if (made == mistake::wrong_count) --count;
  if (made == mistake::wrong_instance && levels == 256) levels = 16;
  if (made == mistake::too_many_levels && levels > 256) levels = 256;
  solution::add_quantiser(graph, levels, range, in, out, count);
}

void judge(const char* name, mistake which) {
  std::printf("-- %s\n", name);
  made = which;
  if (tutorial::exit_status_of(solution::check::all) == 0) {
    throw std::runtime_error("the check accepted a wrong answer");
  }
}

void test() {
  judge("two nodes", mistake::two_nodes);
  judge("half of the range", mistake::wrong_range);
  judge("one sample too few", mistake::wrong_count);
  judge("16 levels in place of 256", mistake::wrong_instance);
  judge("256 levels in place of any more", mistake::too_many_levels);
}

int main() { return tutorial::run(test); }
