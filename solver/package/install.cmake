# What `cmake --install` and `cpack` deliver. Nothing installed names its prefix, so it can move.
include(CMakePackageConfigHelpers)

set(libraries ${FEWEST_PUZZLES} live)
list(TRANSFORM libraries PREPEND fewest_)
set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/fewest")

install(TARGETS fewest_fewest ${libraries} EXPORT fewest
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY solver/include/fewest TYPE INCLUDE)
install(EXPORT fewest NAMESPACE fewest:: FILE fewest-targets.cmake DESTINATION "${config_dir}")
write_basic_package_version_file(fewest-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES solver/package/fewest-config.cmake "${PROJECT_BINARY_DIR}/fewest-config-version.cmake"
        DESTINATION "${config_dir}")

file(RELATIVE_PATH pc_to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN libraries " -l" pc_libraries)
configure_file(solver/package/fewest.pc.in fewest.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/fewest.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(FEWEST_BUILD_COMMAND)
  if(BUILD_SHARED_LIBS AND NOT CMAKE_INSTALL_RPATH)
    file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    if(APPLE)
      set_target_properties(fewest-command PROPERTIES INSTALL_RPATH "@loader_path/${bin_to_lib}")
    else()
      set_target_properties(fewest-command PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
    endif()
  endif()
  install(TARGETS fewest-command fewest-gen)
  install(FILES docs/fewest.1 docs/fewest-gen.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_PACKAGE_CONTACT "The fewest project")
  set(CPACK_PACKAGE_VENDOR "The fewest project")
  set(CPACK_PACKAGE_DESCRIPTION "Commands, headers and libraries, with the tables built in.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libc6)
  set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/build[^/]*/")
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
