#include "review/sharing.h"

#include <atomic>
#include <exception>
#include <vector>

namespace ringside {

void share_jobs(ThreadTeam& team, std::size_t count, const std::function<void(int, std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::exception_ptr> failures(team.size());
  team.run([&](int member) {
    try {
      for (std::size_t job = next++; job < count; job = next++) work(member, job);
    } catch (...) {
      failures[member] = std::current_exception();
      next = count;
    }
  });
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace ringside
