# The version, and how every C file is compiled: for the whole project, and for the library built alone.
set(SHEDSOLVE_VERSION 2.1.0)

option(SHEDSOLVE_WERROR "Treat compiler warnings as errors" OFF)
option(SHEDSOLVE_STATISTICS "Count what the search does, for bench_solve to print" OFF)
set(SHEDSOLVE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla)
# Wide vectors pass only between inlined functions, so no calling convention matters for them.
add_compile_options(-Wno-psabi)
add_compile_definitions(_GNU_SOURCE)
if(SHEDSOLVE_STATISTICS)
  add_compile_definitions(SHED_STATISTICS)
endif()
if(SHEDSOLVE_WERROR)
  add_compile_options(-Werror)
endif()
if(SHEDSOLVE_SANITIZE)
  # UBSan would otherwise report a fault and let the test pass.
  add_compile_options(-fsanitize=${SHEDSOLVE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  add_link_options(-fsanitize=${SHEDSOLVE_SANITIZE})
endif()
