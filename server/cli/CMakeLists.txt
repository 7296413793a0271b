# serve.c is built with the server, so that the other commands link no HTTP code.
file(GLOB sources CONFIGURE_DEPENDS *.c batch/*.c)
list(FILTER sources EXCLUDE REGEX "/serve\\.c$")

# libcsv comes with no pkg-config file.
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

add_library(shedsolve_cli STATIC ${sources})
target_link_libraries(shedsolve_cli PUBLIC shedsolve_api PRIVATE shedsolve_service ${CSV_LIBRARY})
target_include_directories(shedsolve_cli PUBLIC ${CSV_INCLUDE_DIR})
