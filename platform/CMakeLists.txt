# Every call to the system. The headers are the same everywhere, and one folder implements them for each system.
ringside_library(platform FOLDER . posix
  DEPENDS $<IF:$<BOOL:${RINGSIDE_STANDALONE}>,fmt::fmt-header-only,fmt::fmt> Threads::Threads)
