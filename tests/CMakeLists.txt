pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

# Tests may include the internal headers of the library.
include_directories(. ../core)

add_library(test_main OBJECT support/main.c)
target_link_libraries(test_main PUBLIC PkgConfig::CHECK shedsolve_static)

# add_suite(NAME SOURCES file... [LIBRARIES target...]): a Check suite, run by CTest.
function(add_suite name)
  cmake_parse_arguments(SUITE "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(test_${name} ${SUITE_SOURCES})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(test_${name} PRIVATE test_main ${SUITE_LIBRARIES})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

# Each folder with a CMakeLists.txt tests one part of the product.
file(GLOB parts CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(part IN LISTS parts)
  get_filename_component(folder ${part} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
