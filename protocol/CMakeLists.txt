# Each protocol has two ends. The bots' ends are text in and text out; only the clients start processes.
ringside_library(protocol EXCEPT client DEPENDS ringside_records ringside_report)
if(NOT SKBUILD AND NOT EMSCRIPTEN)
  ringside_library(clients ONLY client DEPENDS ringside_protocol ringside_process)
endif()
