add_library(http_harness STATIC client.c harness.c)
target_compile_definitions(http_harness PRIVATE SHEDSOLVE_PROGRAM="$<TARGET_FILE:shedsolve>")
target_include_directories(http_harness PRIVATE ..)
target_link_libraries(http_harness PUBLIC shedsolve_service shedsolve_static PkgConfig::CHECK PRIVATE PkgConfig::CJSON)
add_dependencies(http_harness shedsolve)

add_suite(http_routes SOURCES test_routes.c LIBRARIES http_harness shedsolve_web)
foreach(part protocol heads searches load broken_log)
  add_suite(http_${part} SOURCES test_${part}.c LIBRARIES http_harness)
endforeach()
add_suite(http_strategies SOURCES test_strategies.c LIBRARIES http_harness shedsolve_verify)

# It replaces malloc in the way that glibc allows.
include(CheckSymbolExists)
check_symbol_exists(__GLIBC__ stdlib.h HAVE_GLIBC)
if(HAVE_GLIBC)
  add_suite(http_allocation SOURCES test_allocation.c LIBRARIES http_harness shedsolve_http ${CMAKE_DL_LIBS})
endif()

add_suite(http_allowance SOURCES test_allowance.c LIBRARIES http_harness shedsolve_http)
target_link_options(test_http_allowance PRIVATE LINKER:--wrap=fopen,--wrap=shed_solver_new)
