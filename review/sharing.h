// Sharing a list of jobs among threads.
#pragma once

#include <cstddef>
#include <functional>

#include "engine/support/thread_team.h"

namespace ringside {

// Each member of the team takes the next job, until all `count` are done. Once a job throws no more are
// begun, and the exception is thrown again on the caller's thread, which is member 0.
void share_jobs(ThreadTeam& team, std::size_t count,
                const std::function<void(int member, std::size_t job)>& work);

}  // namespace ringside
