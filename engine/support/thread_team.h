// Threads that wait for work, so that a short search does not pay for starting them.
#pragma once

#include <algorithm>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "platform/result.h"

namespace ringside {

// What WaitingThread::wait() throws where there are no threads, if it is called from within the job: see
// heed_host(). The caller is to try again once the job has returned.
struct WouldWaitForItself {};

// One thread, which does one job at a time. Where there are no threads, start() does the job itself.
class WaitingThread {
 public:
  WaitingThread();
  ~WaitingThread();

  // The job before it must be done: see wait().
  void start(std::function<void()> job);
  void wait();

 private:
  void serve();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::function<void()> job_;
  bool closing_ = false;
  std::thread thread_;
};

// For work that only computes: more threads than processors gain nothing, and each has megabytes of its own.
inline int useful_threads(int wanted) {
  return std::min(wanted, std::max(2, static_cast<int>(std::thread::hardware_concurrency())));
}

// The calling thread is member 0, so a team of one has no thread of its own. In a forked child, the team
// starts its threads anew.
class ThreadTeam {
 public:
  ThreadTeam() = default;
  static Result<ThreadTeam> create(int size);

  int size() const { return static_cast<int>(helpers_.size()) + 1; }
  // Calls `work` with each member's number, and returns when all are done. It must not throw.
  void run(const std::function<void(int member)>& work);

 private:
  // A thread that a fork left behind would never answer, so it is not waited for.
  struct EndUnlessForked {
    int depth;
    void operator()(WaitingThread* thread) const;
  };
  using Helper = std::unique_ptr<WaitingThread, EndUnlessForked>;

  static Helper start_helper();

  std::vector<Helper> helpers_;
};

}  // namespace ringside
