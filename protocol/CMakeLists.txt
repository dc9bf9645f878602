# Each protocol has two ends. The bots' ends are text in and text out; only the clients start processes.
ringside_library(ugi EXCLUDE client.cpp DEPENDS ringside_engine)
ringside_library(bots FOLDER bot col333 codingame EXCLUDE client.cpp DEPENDS ringside_engine ringside_records)
ringside_library(clients FOLDER client SOURCES ugi/client.cpp col333/client.cpp codingame/client.cpp
  DEPENDS ringside_bots ringside_process ringside_ugi Boost::program_options)
