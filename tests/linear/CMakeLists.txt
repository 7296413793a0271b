add_suite(linear SOURCES suite.c test_blocks.c test_formulas.c test_groups.c test_lemmas.c test_rule3.c test_solos.c
          test_matchings.c test_tricks.c ${PROJECT_SOURCE_DIR}/core/linear/word.c
          LIBRARIES rule3 naive)

add_executable(compare_formulas compare_formulas.c)
target_link_libraries(compare_formulas PRIVATE naive)

add_test(NAME linear_induction COMMAND verify_rule2)
set_tests_properties(linear_induction PROPERTIES LABELS unsanitized)
add_test(NAME linear_against_search COMMAND compare_formulas 4000)
set_tests_properties(linear linear_against_search PROPERTIES LABELS one_thread)
