# What `cmake --install` installs.
include(CMakePackageConfigHelpers)

install(TARGETS shedsolve shedsolve-verify)
install(TARGETS shedsolve_shared shedsolve_static EXPORT libraries INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES core/include/shedsolve.h TYPE INCLUDE)
install(FILES server/cli/shedsolve.1 core/verify/shedsolve-verify.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE TYPE DOC RENAME copyright)
# systemd looks under lib/, whatever the system calls its library folder.
install(FILES deploy/shedsolve.service DESTINATION lib/systemd/system)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/shedsolve)
write_basic_package_version_file(shedsolve-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT libraries NAMESPACE shedsolve:: FILE shedsolve-targets.cmake DESTINATION ${package_folder})
install(FILES deploy/package/shedsolve-config.cmake ${PROJECT_BINARY_DIR}/shedsolve-config-version.cmake
        DESTINATION ${package_folder})

# Paths relative to the file itself stay right under `cmake --install --prefix` and inside a package.
file(RELATIVE_PATH includedir_from_libdir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(deploy/package/shedsolve.pc.in shedsolve.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/shedsolve.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
