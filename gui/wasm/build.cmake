# The whole build under Emscripten: the static site's program, in program/ringside.js and .wasm. scripts/site.sh
# configures it.

set(RINGSIDE_HEADERS "" CACHE PATH "A folder that holds fmt/ and nlohmann/, and no system's headers")
include_directories(SYSTEM ${RINGSIDE_HEADERS})
# This libc++ counts std::stop_token as experimental.
add_compile_definitions(FMT_HEADER_ONLY _LIBCPP_ENABLE_EXPERIMENTAL)
foreach(library fmt::fmt fmt::fmt-header-only nlohmann_json::nlohmann_json Threads::Threads)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

add_compile_options(-msimd128 -fwasm-exceptions)
foreach(folder platform engine records report review protocol gui)
  if(folder STREQUAL "records")
    ringside_precompile_common_headers()
  endif()
  add_subdirectory(${folder} EXCLUDE_FROM_ALL)
endforeach()

add_executable(ringside gui/wasm/exports.cpp bench/micro/wasm_bench.cpp)
ringside_optimise_lightly(ringside)
ringside_link_engine_first(ringside)
target_link_libraries(ringside PRIVATE ringside_requests)
set(imports ${PROJECT_SOURCE_DIR}/platform/web/imports.js)
set_target_properties(ringside PROPERTIES RUNTIME_OUTPUT_DIRECTORY program LINK_DEPENDS ${imports})
target_link_options(ringside PRIVATE
  # Above -O1 the linker runs Binaryen, whose version in conda-forge refuses one of its flags, and shortens the
  # names of the imports, which program.js relies on.
  -O1 -fwasm-exceptions --no-entry --js-library=${imports}
  # Emscripten compiles each variant of a system library at its first use. These ask for those that the package has.
  -nolibc -lnoexit -lc-debug -lmalloc -sSUPPORT_LONGJMP=0 -sAUTO_NATIVE_LIBRARIES=0
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=4MB
  -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS
  -sEXPORTED_FUNCTIONS=_ringside_serve_engine,_ringside_serve_request,_ringside_bench)
