# The Python package, in python/ of the build. setup.py builds this folder alone, and the tests build it with the rest.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.18)
  include(../../core/settings.cmake)
  project(shedsolve VERSION ${SHEDSOLVE_VERSION} LANGUAGES C)
  find_package(Threads REQUIRED)
  find_package(PkgConfig REQUIRED)
  find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
  add_subdirectory(../../core core)
  add_subdirectory(../../server/api api)
endif()

add_library(shedsolve_python MODULE native.c)
set_target_properties(shedsolve_python PROPERTIES PREFIX "" OUTPUT_NAME _native SUFFIX .abi3.so
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/python/shedsolve C_VISIBILITY_PRESET hidden)
target_link_libraries(shedsolve_python PRIVATE shedsolve_api Python3::Module)
target_link_options(shedsolve_python PRIVATE LINKER:--exclude-libs,ALL)

file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} shedsolve/*.py)
foreach(module IN LISTS modules)
  configure_file(${module} ${CMAKE_BINARY_DIR}/python/${module} COPYONLY)
endforeach()
