# It is given no include folder, so it cannot use the rest of the project. `cc -O2 core/verify/*.c` builds it too.
add_library(shedsolve_verify STATIC rules.c table.c read.c verify.c)
add_executable(shedsolve-verify main.c)
target_link_libraries(shedsolve-verify PRIVATE shedsolve_verify)
