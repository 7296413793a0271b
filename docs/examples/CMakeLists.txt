cmake_minimum_required(VERSION 3.18)
project(example C)

find_package(shedsolve 2.0 REQUIRED)

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE shedsolve::shedsolve)

add_executable(solve_static solve.c)
target_link_libraries(solve_static PRIVATE shedsolve::static)
