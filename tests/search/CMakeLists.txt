add_suite(search SOURCES suite.c agreement.c test_verdicts.c test_traps.c test_corners.c test_limits.c
          test_signature.c test_table.c ${PROJECT_SOURCE_DIR}/core/search/table/table.c
          LIBRARIES naive)
