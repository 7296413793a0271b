add_suite(analysis SOURCES suite.c referee.c test_answers.c test_distance.c test_limits.c test_review.c test_puzzles.c
          LIBRARIES shedsolve_core naive)
target_link_options(test_analysis PRIVATE -Wl,--wrap=realloc)
set_tests_properties(analysis PROPERTIES LABELS one_thread)
