add_suite(advice SOURCES suite.c views.c test_advice.c test_bids.c test_layouts.c test_networks.c
                         test_suggestion.c test_sure.c test_views.c
          LIBRARIES shedsolve_core naive m)
target_link_options(test_advice PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
set_tests_properties(advice PROPERTIES LABELS one_thread)
