// Noticing a fork. The child has its parent's memory, but none of the parent's other threads.
#pragma once

namespace ringside {

// A number that is higher in a forked child than it was in the parent.
#ifdef _WIN32
inline int fork_depth() { return 0; }
#else
int fork_depth();
#endif

}  // namespace ringside
