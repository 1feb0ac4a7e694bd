// Tests the worker. No result depends on how fast its thread runs.
// $ nvcc -std=c++17 -I../common tests/worker_test.cpp -o worker_test
// $ ./worker_test
#include "../worker.hpp"

#include <atomic>

#include "tutorial.hpp"

void test_late_result() {
  std::promise<void> started, released;
  std::atomic<int> skipped_runs = 0;
  worker<int> one;
  std::future<int> coming = one.submit([&] {
    started.set_value();
    released.get_future().wait();
    return 1;
  });
  started.get_future().wait();
  coming = one.submit([&] { return ++skipped_runs; });  // This would hang if it waited.
  coming = one.submit([] { return 3; });
  released.set_value();
  tutorial::expect<int>("the result, and runs of the replaced job", {coming.get(), skipped_runs},
                        {3, 0});

  coming =
      one.submit([]() -> int { throw std::runtime_error("a job's exception reaches the caller"); });
  tutorial::exit_status_of([&] { coming.get(); });
}

void test_leaving() {
  std::promise<void> started;
  bool finished = false;
  {
    worker<void> one;
    one.submit([&] {
      started.set_value();
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
      finished = true;
    });
    started.get_future().wait();
  }
  tutorial::expect<int>("the running job had finished on leaving", {finished}, {1});
}

// Leaves while one job runs for `pause`, and returns whether the job behind it was run too.
bool runs_waiting_job(std::chrono::milliseconds pause) {
  std::promise<void> started;
  bool was_run = false;
  {
    worker<void> one;
    one.submit([&] {
      started.set_value();
      std::this_thread::sleep_for(pause);
    });
    started.get_future().wait();
    one.submit([&] { was_run = true; });
  }
  return was_run;
}

// On a busy machine the first job may end before the destructor starts, so the pause grows.
void test_waiting_job() {
  bool was_run = true;
  for (int pause = 20; pause < 20'000 && was_run; pause *= 2) {
    was_run = runs_waiting_job(std::chrono::milliseconds(pause));
  }
  tutorial::expect<int>("the waiting job was run on leaving", {was_run}, {0});
}

int main() {
  return tutorial::exit_status_of([] {
    test_late_result();
    test_leaving();
    test_waiting_job();
  });
}
