# Installs the library, its headers, and the files that find_package() looks for.
include(CMakePackageConfigHelpers)
write_basic_package_version_file(clumsy_crucibleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/clumsy_crucible)
install(TARGETS clumsy_crucible EXPORT clumsy_crucibleTargets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/clumsy_crucible TYPE INCLUDE)
install(EXPORT clumsy_crucibleTargets NAMESPACE clumsy_crucible:: DESTINATION ${package_dir})
install(FILES ${CMAKE_CURRENT_LIST_DIR}/clumsy_crucibleConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/clumsy_crucibleConfigVersion.cmake
        DESTINATION ${package_dir})
