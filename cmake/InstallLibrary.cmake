# The library, its one header, and the files for find_package(Ringside).

include(CMakePackageConfigHelpers)

set_target_properties(ringside_whole PROPERTIES EXPORT_NAME Engine)
target_compile_features(ringside_whole INTERFACE cxx_std_17)
install(TARGETS ringside_whole EXPORT RingsideTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES engine/api/ringside.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ringside)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/ringside RENAME copyright)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Ringside)
configure_file(packaging/RingsideConfig.cmake.in package/RingsideConfig.cmake @ONLY)
write_basic_package_version_file(package/RingsideConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder})
install(EXPORT RingsideTargets NAMESPACE Ringside:: DESTINATION ${package_folder})
