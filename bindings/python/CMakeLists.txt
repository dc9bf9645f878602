# The extension module ringside._core. pip builds it; see pyproject.toml.

find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  message(FATAL_ERROR "Python's headers are missing. On Debian or Ubuntu: apt install python3-dev")
endif()
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_compile_options(nanobind-static PRIVATE -w)
ringside_optimise_lightly(_core)
install(TARGETS _core LIBRARY DESTINATION ringside COMPONENT python)

ringside_link_engine_first(_core)
if(RINGSIDE_DISPATCH)
  set_target_properties(_core PROPERTIES INSTALL_RPATH $ORIGIN/lib)
  # A wheel cannot hold symbolic links, so each copy goes in under the name that the loader asks for.
  set(name $<TARGET_SONAME_FILE_NAME:ringside_whole>)
  install(FILES $<TARGET_FILE:ringside_whole> DESTINATION ringside/lib RENAME ${name} COMPONENT python)
  foreach(level x86-64-v3 x86-64-v4)
    if(TARGET ringside_whole_${level})
      install(FILES $<TARGET_FILE:ringside_whole_${level}> DESTINATION ringside/lib/glibc-hwcaps/${level}
        RENAME ${name} COMPONENT python)
    endif()
  endforeach()
endif()
target_link_libraries(_core PRIVATE ringside_cpp)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Another module may hold another version of fmt.
  target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
elseif(MINGW)
  # Python does not look for the compiler's own libraries on PATH.
  target_link_options(_core PRIVATE -static)
endif()
