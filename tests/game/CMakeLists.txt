add_suite(game SOURCES suite.c test_cards.c test_plays.c test_faults.c test_disputes.c LIBRARIES naive)
