# Every call to the system. The headers are the same everywhere, and a folder for each system implements them.

if(WIN32)
  set(others "^(posix|web)/|^windows/.*/")
elseif(EMSCRIPTEN)
  # The web has enough of POSIX that web/ holds only the files that differ.
  file(GLOB differing RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/web web/*.cpp)
  list(JOIN differing | differing)
  set(others "^windows/|^(posix/)?(${differing})")
else()
  set(others "^(windows|web)/")
endif()

# ringside_process is for whole programs: it starts others, and changes the state of its own process. The library
# and a UGI session link only ringside_platform.
set(process "([a-z_]*process[a-z_]*|interruption|pipe|spawn)\\.cpp$")
ringside_library(platform EXCEPT "${others}|${process}|charset|^start/"
  DEPENDS $<IF:$<BOOL:${RINGSIDE_STANDALONE}>,fmt::fmt-header-only,fmt::fmt> Threads::Threads)
if(NOT EMSCRIPTEN)
  ringside_library(process ONLY ${process} EXCEPT "${others}|^start/" DEPENDS ringside_platform)
endif()

# Only records need character sets, which on macOS and under conda are a library of their own.
ringside_library(charset ONLY charset EXCEPT ${others} DEPENDS ringside_platform)
find_library(RINGSIDE_ICONV iconv)
if(RINGSIDE_ICONV AND NOT CMAKE_CROSSCOMPILING)
  target_link_libraries(ringside_charset PRIVATE ${RINGSIDE_ICONV})
endif()

if(WIN32)
  enable_language(RC)
  add_library(ringside_manifest OBJECT windows/ringside.rc)
  set_target_properties(ringside_manifest PROPERTIES COMPILE_OPTIONS "" INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/windows)
  target_link_libraries(ringside_platform INTERFACE ringside_manifest $<TARGET_OBJECTS:ringside_manifest>)
  add_library(ringside_runtime OBJECT windows/runtime/runtime.cpp)
  target_link_libraries(ringside_platform INTERFACE ringside_runtime $<TARGET_OBJECTS:ringside_runtime>
    -Wl,--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  target_link_libraries(ringside_process PUBLIC ws2_32 mswsock)
endif()
