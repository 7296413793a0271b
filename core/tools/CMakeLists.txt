# Programs that write shipped files or check the theory. They use the library's internals.
function(add_tool name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE ..)
  target_link_libraries(${name} PRIVATE shedsolve_core m)
endfunction()

# These run only where they were built.
add_tool(train_guide guide/train_guide.c)
add_tool(train_policy guide/train_policy.c guide/reinforce.c)
add_tool(tune_search guide/tune_search.c)
add_library(training STATIC guide/games.c guide/network.c guide/self_play.c)
target_include_directories(training PUBLIC .. ../include)
target_compile_options(training PUBLIC -ffast-math $<$<BOOL:${TARGET_IS_X86_64}>:-march=native>)
target_link_options(training PUBLIC -ffast-math)
foreach(tool train_guide train_policy tune_search)
  target_link_libraries(${tool} PRIVATE training m)
endforeach()

add_tool(calibrate advice/calibrate.c advice/forecasts.c)
foreach(tool train_play train_discriminator train_bids)
  add_tool(${tool} advice/${tool}.c advice/learner.c)
  target_compile_options(${tool} PRIVATE -ffast-math)
  target_link_options(${tool} PRIVATE -ffast-math)
endforeach()

add_library(rule2 STATIC support/numbering.c rule2/formula.c rule2/states.c)
target_include_directories(rule2 PUBLIC .. ../include)
add_tool(derive_states rule2/derive_states.c $<TARGET_OBJECTS:rule2>)
add_tool(verify_rule2 rule2/verify_rule2.c rule2/behaviours.c rule2/outcome.c rule2/tricks.c $<TARGET_OBJECTS:rule2>)

add_library(rule3 STATIC rule3/claims.c rule3/cuts.c rule3/reduction.c rule3/reduction_deal.c rule3/splits.c
            rule3/values.c support/numbering.c)
target_include_directories(rule3 PUBLIC .. ../include)
add_tool(survey_rule3 rule3/survey_rule3.c $<TARGET_OBJECTS:rule3>)
add_tool(compare_rule3 rule3/compare_rule3.c $<TARGET_OBJECTS:rule3>)
add_tool(measure_values rule3/measure_values.c $<TARGET_OBJECTS:rule3>)
add_tool(verify_reduction rule3/verify_reduction.c $<TARGET_OBJECTS:rule3>)
