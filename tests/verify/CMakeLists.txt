add_suite(verify SOURCES suite.c texts.c test_prove.c test_changes.c test_reading.c LIBRARIES naive)
target_link_options(test_verify PRIVATE -Wl,--wrap=realloc)
target_compile_definitions(test_verify PRIVATE STORED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/version-1")
set_tests_properties(verify PROPERTIES LABELS one_thread)
