# add_benchmark(NAME FOLDER file...): a program that is built into that folder of the build, and that CTest does not run.
function(add_benchmark name folder)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  target_link_libraries(${name} PRIVATE naive m)
endfunction()

add_benchmark(bench_solve . bench_solve.c peer.c)
target_link_libraries(bench_solve PRIVATE shedsolve_core)
add_benchmark(bench_linear . bench_linear.c)
add_benchmark(bench_analysis tests bench_analysis.c)
add_benchmark(bench_batch tests bench_batch.c)
target_compile_definitions(bench_batch PRIVATE SHEDSOLVE="$<TARGET_FILE:shedsolve>")
add_dependencies(bench_batch shedsolve)
