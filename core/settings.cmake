# The version, and how every C file is compiled: for the whole project, and for the library built alone.
set(SHEDSOLVE_VERSION 1.0.0)

option(SHEDSOLVE_WERROR "Treat compiler warnings as errors" OFF)
set(SHEDSOLVE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla)
add_compile_definitions(_GNU_SOURCE)
if(SHEDSOLVE_WERROR)
  add_compile_options(-Werror)
endif()
if(SHEDSOLVE_SANITIZE)
  # UBSan would otherwise report a fault and let the test pass.
  add_compile_options(-fsanitize=${SHEDSOLVE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g)
  add_link_options(-fsanitize=${SHEDSOLVE_SANITIZE})
endif()
