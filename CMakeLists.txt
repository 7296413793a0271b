cmake_minimum_required(VERSION 3.18)
include(core/settings.cmake)
project(shedsolve VERSION ${SHEDSOLVE_VERSION} LANGUAGES C
        DESCRIPTION "An exact solver for open-hand shedding card games")

option(SHEDSOLVE_TESTS "Build the tests and benchmarks" ON)

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

add_subdirectory(core)
add_subdirectory(server)
include(deploy/package/install.cmake)
include(deploy/package/deb.cmake)
if(SHEDSOLVE_TESTS)
  enable_testing()
  # No test runs the tools or the benchmarks under a sanitizer, so there they are built only when asked for.
  if(SHEDSOLVE_SANITIZE)
    set(on_demand EXCLUDE_FROM_ALL)
  endif()
  add_subdirectory(core/tools ${on_demand})
  add_subdirectory(tests)
endif()
