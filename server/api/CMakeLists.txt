# `cmake -S server/api -B FOLDER` builds it with just the library and cJSON, for a binding to another language.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.18)
  include(../../core/settings.cmake)
  project(shedsolve VERSION ${SHEDSOLVE_VERSION} LANGUAGES C)
  find_package(Threads REQUIRED)
  find_package(PkgConfig REQUIRED)
  add_subdirectory(../../core core)
endif()

pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)

# openapi.c includes the document as a list of bytes.
file(READ openapi.json hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(CONFIGURE OUTPUT openapi.inc CONTENT "${bytes}\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS openapi.json)

file(GLOB sources CONFIGURE_DEPENDS *.c */*.c)
add_library(shedsolve_api STATIC ${sources})
# It can be linked into a shared object, which then shows none of its names.
set_target_properties(shedsolve_api PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(shedsolve_api PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(shedsolve_api PUBLIC shedsolve_static PRIVATE PkgConfig::CJSON)
