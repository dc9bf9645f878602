# With RINGSIDE_LIBRARY_SOURCES, this folder answers find_package() from what scripts/library-sources.sh gathered, or
# from what a wheel's build downloaded.

add_library(fmt::fmt-header-only INTERFACE IMPORTED)
target_include_directories(fmt::fmt-header-only INTERFACE ${RINGSIDE_LIBRARY_SOURCES}/include)
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
add_library(fmt::fmt ALIAS fmt::fmt-header-only)
