add_suite(search SOURCES suite.c agreement.c test_verdicts.c test_traps.c test_corners.c test_guards.c test_claims.c test_reasons.c
          test_embedding.c test_limits.c test_signature.c test_table.c
          LIBRARIES naive shedsolve_core)
set_tests_properties(search PROPERTIES COST 50) # under a sanitizer it is the longest, so it starts first

add_test(NAME soundness_rules COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/weaken --check)
add_test(NAME weights COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_C_COMPILER} -DCORE=${PROJECT_SOURCE_DIR}/core
                              -P ${CMAKE_CURRENT_SOURCE_DIR}/weights.cmake)
set_tests_properties(soundness_rules weights PROPERTIES LABELS unsanitized)
