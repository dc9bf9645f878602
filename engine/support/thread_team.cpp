#include "engine/support/thread_team.h"

#include <fmt/format.h>

#include "platform/fork.h"
#include "platform/host.h"

namespace ringside {

WaitingThread::WaitingThread() {
  if constexpr (kHasThreads) thread_ = std::thread([this] { serve(); });
}

WaitingThread::~WaitingThread() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

void WaitingThread::start(std::function<void()> job) {
  {
    const std::lock_guard lock(mutex_);
    job_ = std::move(job);
  }
  changed_.notify_all();
  if constexpr (!kHasThreads) {
    job_();
    job_ = nullptr;
  }
}

void WaitingThread::wait() {
  std::unique_lock lock(mutex_);
  if (!kHasThreads && job_) throw WouldWaitForItself{};
  changed_.wait(lock, [this] { return !job_; });
}

void WaitingThread::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return job_ || closing_; });
    if (!job_) return;
    lock.unlock();
    job_();
    lock.lock();
    job_ = nullptr;
    changed_.notify_all();
  }
}

void ThreadTeam::EndUnlessForked::operator()(WaitingThread* thread) const {
  if (depth == fork_depth()) delete thread;
}

ThreadTeam::Helper ThreadTeam::start_helper() { return Helper(new WaitingThread, {fork_depth()}); }

Result<ThreadTeam> ThreadTeam::create(int size) {
  if (!kHasThreads && size > 1) return Error{"as WebAssembly, Ringside has only one thread"};
  ThreadTeam team;
  try {
    while (team.size() < size) team.helpers_.push_back(start_helper());
  } catch (const std::exception& error) {
    return Error{fmt::format("cannot start {} threads: {}", size, error.what())};
  }
  return team;
}

void ThreadTeam::run(const std::function<void(int)>& work) {
  for (Helper& helper : helpers_) {
    if (helper.get_deleter().depth != fork_depth()) helper = start_helper();
  }
  for (int member = 1; member < size(); ++member)
    helpers_[member - 1]->start([&work, member] { work(member); });
  work(0);
  for (const auto& helper : helpers_) helper->wait();
}

}  // namespace ringside
