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
add_tool(train_evidence advice/train_evidence.c)
add_tool(train_preference advice/train_preference.c advice/learn_preference.c)

add_library(rule2 STATIC support/numbering.c rule2/formula.c rule2/states.c)
target_include_directories(rule2 PUBLIC .. ../include)
add_tool(derive_states rule2/derive_states.c $<TARGET_OBJECTS:rule2>)
add_tool(verify_rule2 rule2/verify_rule2.c rule2/behaviours.c rule2/outcome.c rule2/tricks.c $<TARGET_OBJECTS:rule2>)

add_library(rule3 STATIC rule3/cuts.c rule3/splits.c)
target_include_directories(rule3 PUBLIC .. ../include)
add_tool(count_runs rule3/count_runs.c support/numbering.c)
add_tool(survey_rule3 rule3/survey_rule3.c $<TARGET_OBJECTS:rule3>)
add_tool(compare_rule3 rule3/compare_rule3.c $<TARGET_OBJECTS:rule3>)
