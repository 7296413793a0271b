pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)

# openapi.c includes the document as a list of bytes.
file(READ openapi.json hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(CONFIGURE OUTPUT openapi.inc CONTENT "${bytes}\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS openapi.json)

file(GLOB sources CONFIGURE_DEPENDS *.c */*.c)
add_library(shedsolve_api STATIC ${sources})
target_include_directories(shedsolve_api PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(shedsolve_api PUBLIC shedsolve_static PRIVATE PkgConfig::CJSON)
