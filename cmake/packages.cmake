# The licences that are installed with the program, and the packages that `cpack` makes.

# The program is static, so it carries the notice of every library in it.
set(notices cli11 fmt gcc-runtime highway nlohmann-json)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND notices glibc)
elseif(MINGW)
  list(APPEND notices mingw-w64)
endif()
list(TRANSFORM notices REPLACE "(.+)" "licenses/\\1.txt")
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/clumsy-crucible)
install(FILES LICENSE DESTINATION ${doc_dir})
install(FILES ${notices} DESTINATION ${doc_dir}/licenses)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME clumsy-crucible)
set(CPACK_PACKAGE_CONTACT "The clumsy-crucible developers")
set(CPACK_PACKAGE_DESCRIPTION "Finds and draws the route of least heat loss, and says why a solver's
answer is wrong.")
set(CPACK_PACKAGE_FILE_NAME
    clumsy-crucible-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_policy.cmake)
set(CPACK_STRIP_FILES ON)

# On Windows there is no use for a man page, so the zip has only the program and the licences.
if(WIN32)
  list(TRANSFORM notices PREPEND ${PROJECT_SOURCE_DIR}/)
  add_custom_target(zip
    COMMAND ${CMAKE_COMMAND} -E make_directory licenses
    COMMAND ${CMAKE_COMMAND} -E copy ${notices} licenses
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/LICENSE .
    COMMAND ${CMAKE_COMMAND} -E tar cf ${CPACK_PACKAGE_FILE_NAME}.zip --format=zip
            $<TARGET_FILE_NAME:clumsy-crucible> LICENSE licenses)
  add_dependencies(zip clumsy-crucible)
endif()

include(CPack)
