add_suite(cli SOURCES suite.c shell.c test_solve.c test_batch.c test_parts.c test_puzzles.c test_process.c
                      test_resume.c test_tables.c test_labels.c
          LIBRARIES shedsolve_cli)
target_compile_definitions(test_cli PRIVATE SHEDSOLVE_FOLDER="$<TARGET_FILE_DIR:shedsolve>"
                                            FIRST_RELEASE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/first_release"
                                            MANUAL_PAGE="${PROJECT_SOURCE_DIR}/server/cli/shedsolve.1")
add_dependencies(test_cli shedsolve)
set_tests_properties(cli PROPERTIES COST 40) # long under a sanitizer, so it starts early
