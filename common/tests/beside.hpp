// For tests of what happens while other threads are busy.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

/// Repeats some work on another thread, at least once, until finish() is called.
class beside {
 public:
  explicit beside(std::function<void()> work)
      : done_(std::async(std::launch::async, [this, work] {
          do {
            work();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
          } while (!stopping_);
        })) {}
  ~beside() { stopping_ = true; }

  /// Throws whatever the work threw.
  void finish() {
    stopping_ = true;
    done_.get();
  }

 private:
  std::atomic<bool> stopping_{false};
  std::future<void> done_;
};

/// Does @p work on @p count threads at once, and throws whatever one of them threw.
inline void on_threads(int count, const std::function<void()>& work) {
  std::vector<std::future<void>> threads(count);
  for (std::future<void>& thread : threads) thread = std::async(std::launch::async, work);
  for (std::future<void>& thread : threads) thread.get();
}
