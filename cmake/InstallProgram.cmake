# The program with its manuals and shell completion, and the packages that hold all that is installed.

if(WIN32)
  set(zip ${PROJECT_BINARY_DIR}/ringside-${PROJECT_VERSION}-windows-x86_64.zip)
  target_link_options(ringside PRIVATE $<$<CONFIG:Release>:-s>)
  add_custom_command(OUTPUT ${zip} DEPENDS ringside
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/LICENSE LICENSE.txt
    COMMAND ${CMAKE_COMMAND} -E tar cf ${zip} --format=zip ringside.exe LICENSE.txt)
  add_custom_target(windows_zip DEPENDS ${zip})
  return()
endif()

if(RINGSIDE_DISPATCH)
  file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_target_properties(ringside PROPERTIES INSTALL_RPATH $ORIGIN/${libraries})
endif()
install(TARGETS ringside)
install(FILES packaging/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
  RENAME ringside)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/ringside)

# The page comes from running the program, which a cross build cannot do.
if(NOT CMAKE_CROSSCOMPILING AND NOT RINGSIDE_SANITIZE)
  set(make_man_page ${PROJECT_SOURCE_DIR}/packaging/man-page.sh)
  add_custom_command(OUTPUT ringside.1.gz DEPENDS ringside ${make_man_page}
    COMMAND ${make_man_page} $<TARGET_FILE:ringside> > ringside.1
    COMMAND gzip -9nf ringside.1)
  add_custom_target(man_page ALL DEPENDS ringside.1.gz)
  install(FILES ${PROJECT_BINARY_DIR}/ringside.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# A build that is tuned for this machine would crash on older ones.
if(NOT RINGSIDE_ARCH STREQUAL "native")
  if(APPLE)
    set(system macos)
    set(CPACK_GENERATOR TGZ)
  else()
    set(system linux)
    set(CPACK_GENERATOR TGZ DEB)
  endif()
  set(CPACK_PACKAGE_NAME ringside)
  set(CPACK_PACKAGE_FILE_NAME ringside-${PROJECT_VERSION}-${system}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_CONTACT "The Ringside authors")
  set(CPACK_PACKAGE_DESCRIPTION "It plays, analyses, runs tournaments and shows a board in the browser.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ${RINGSIDE_DISPATCH})
  include(CPack)
endif()
