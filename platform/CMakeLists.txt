# Every call to the system. The headers are the same everywhere, and a folder for each system implements them. The
# web has enough of POSIX that web/ holds only the files that differ.

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(WIN32)
  file(GLOB system_sources CONFIGURE_DEPENDS windows/*.cpp)
else()
  file(GLOB system_sources CONFIGURE_DEPENDS posix/*.cpp)
endif()
if(EMSCRIPTEN)
  file(GLOB web_sources CONFIGURE_DEPENDS web/*.cpp)
  foreach(source IN LISTS web_sources)
    get_filename_component(name ${source} NAME)
    list(FILTER system_sources EXCLUDE REGEX /${name}$)
  endforeach()
endif()
list(APPEND sources ${system_sources} ${web_sources})

# Only records need character sets, which on macOS and under conda are a library of their own.
set(charset_source ${sources})
list(FILTER charset_source INCLUDE REGEX "/charset\\.cpp$")
list(REMOVE_ITEM sources ${charset_source})
ringside_library(charset SOURCES ${charset_source} DEPENDS ringside_platform)
find_library(RINGSIDE_ICONV iconv)
if(RINGSIDE_ICONV AND NOT CMAKE_CROSSCOMPILING)
  target_link_libraries(ringside_charset PRIVATE ${RINGSIDE_ICONV})
endif()

# ringside_process is for whole programs: it starts others, and changes the state of its own process. The library
# and a UGI session link only ringside_platform.
set(process_names "/([a-z_]*process[a-z_]*|interruption|pipe|programs|signals|sockets|spawn|terminal)\\.cpp$")
set(process_sources ${sources})
list(FILTER process_sources INCLUDE REGEX ${process_names})
list(FILTER sources EXCLUDE REGEX ${process_names})

ringside_library(platform SOURCES ${sources}
  DEPENDS $<IF:$<BOOL:${RINGSIDE_STANDALONE}>,fmt::fmt-header-only,fmt::fmt> Threads::Threads)
if(NOT EMSCRIPTEN)
  ringside_library(process SOURCES ${process_sources} DEPENDS ringside_platform)
endif()

if(WIN32)
  enable_language(RC)
  add_library(ringside_manifest OBJECT windows/ringside.rc)
  set_target_properties(ringside_manifest PROPERTIES COMPILE_OPTIONS "" INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/windows)
  target_link_libraries(ringside_platform INTERFACE ringside_manifest $<TARGET_OBJECTS:ringside_manifest>)
  add_library(ringside_utf8_paths OBJECT windows/runtime/utf8_paths.cpp)
  target_link_libraries(ringside_platform INTERFACE ringside_utf8_paths $<TARGET_OBJECTS:ringside_utf8_paths>
    -Wl,--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  target_link_libraries(ringside_process PUBLIC ws2_32 mswsock)
endif()
