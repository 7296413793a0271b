add_suite(cli SOURCES suite.c shell.c test_solve.c test_batch.c test_parts.c test_puzzles.c test_process.c
                      test_resume.c test_tables.c
          LIBRARIES shedsolve_cli naive)
target_compile_definitions(test_cli PRIVATE SHEDSOLVE_FOLDER="$<TARGET_FILE_DIR:shedsolve>"
                                            FIRST_RELEASE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/first_release"
                                            MANUAL_PAGE="${PROJECT_SOURCE_DIR}/server/cli/shedsolve.1")
add_dependencies(test_cli shedsolve)

add_executable(bench_batch bench_batch.c)
set_target_properties(bench_batch PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_include_directories(bench_batch PRIVATE ..)
target_compile_definitions(bench_batch PRIVATE SHEDSOLVE="$<TARGET_FILE:shedsolve>")
target_link_libraries(bench_batch PRIVATE shedsolve_static)
add_dependencies(bench_batch shedsolve)
