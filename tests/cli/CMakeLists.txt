add_suite(cli_parts SOURCES test_parts.c LIBRARIES shedsolve_cli)

# `run` explains the transcripts.
file(GLOB transcripts CONFIGURE_DEPENDS *.t)
foreach(transcript IN LISTS transcripts)
  get_filename_component(name ${transcript} NAME_WE)
  add_test(NAME cli_${name} COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:shedsolve> ${transcript})
  set_tests_properties(cli_${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
