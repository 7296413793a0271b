add_suite(api SOURCES suite.c ask.c test_notation.c test_requests.c test_replies.c test_memory.c
                      test_texts.c test_round_trips.c test_errors.c test_questions.c test_advise.c
                      test_bid.c test_review.c test_plays.c test_puzzle.c
          LIBRARIES shedsolve_api naive PkgConfig::CJSON)
target_compile_definitions(test_api PRIVATE ERRORS_PAGE="${PROJECT_SOURCE_DIR}/docs/errors.md")
target_link_options(test_api PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
set_tests_properties(api PROPERTIES LABELS one_thread)

add_test(NAME openapi COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/openapi.mjs $<TARGET_FILE:shedsolve>)
set_tests_properties(openapi PROPERTIES LABELS unsanitized)
