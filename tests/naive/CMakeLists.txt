add_library(naive STATIC plays.c solver.c positions.c notation.c)
target_include_directories(naive PUBLIC ..)
target_link_libraries(naive PUBLIC shedsolve_static shedsolve_verify)
