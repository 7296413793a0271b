# `cmake -S core -B FOLDER` builds the library alone, with nothing but a C compiler.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.18)
  include(settings.cmake)
  project(shedsolve VERSION ${SHEDSOLVE_VERSION} LANGUAGES C)
  find_package(Threads REQUIRED)
endif()

add_subdirectory(verify)

file(GLOB sources CONFIGURE_DEPENDS */*.c search/*/*.c)
list(FILTER sources EXCLUDE REGEX "/verify/[^/]*$")

# Only these files may use the newer instructions: the solver calls them after asking the processor.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" TARGET_IS_X86_64)
option(SHEDSOLVE_DISPATCH "Build the search for newer processors too, and choose at run time" ON)
if(TARGET_IS_X86_64 AND SHEDSOLVE_DISPATCH)
  set_source_files_properties(search/engine.c PROPERTIES COMPILE_DEFINITIONS SHED_HAVE_X86_ENGINE)
  set(instructions -mavx2 -mpopcnt -mlzcnt -mbmi)
  set_source_files_properties(search/engine_avx2.c PROPERTIES COMPILE_OPTIONS "${instructions}")
  set_source_files_properties(search/engine_bmi2.c PROPERTIES COMPILE_OPTIONS "${instructions};-mbmi2")
  set_source_files_properties(search/engine_avx512.c PROPERTIES COMPILE_OPTIONS "${instructions};-mbmi2;-mavx512bw;-mavx512vl;-mavx512vbmi2")
else()
  list(FILTER sources EXCLUDE REGEX "/engine_(avx2|bmi2|avx512)\\.c$")
endif()

# The networks' weights are compiled in, so the library opens no file.
macro(embed_weights file type prefix)
  get_filename_component(stem ${file} NAME_WE)
  string(MAKE_C_IDENTIFIER ${stem}_weights name)
  add_custom_command(OUTPUT ${stem}.inc
                     COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/${file} -DOUTPUT=${stem}.inc -DNAME=${name}
                             -DTYPE=${type} -DPREFIX=${prefix} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
                     DEPENDS ${file} embed.cmake VERBATIM)
  list(APPEND sources ${stem}.inc)
endmacro()
foreach(variant two-hands three-hands three-hands-solos)
  embed_weights(search/guide/weights/${variant}.bin Guide GUIDE)
endforeach()
embed_weights(advice/weights/actor.bin ActorWeights ACTOR)
embed_weights(advice/weights/critic.bin CriticWeights CRITIC)
embed_weights(advice/weights/discriminator.bin DiscriminatorWeights DISCRIMINATOR)
embed_weights(advice/weights/bidder.bin BidderWeights BIDDER)

# Tests of the internals link these objects. Everything else links one of the two libraries.
add_library(shedsolve_core OBJECT ${sources})
set_target_properties(shedsolve_core PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(shedsolve_core PUBLIC include PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(shedsolve_core PRIVATE SHED_VERSION="${PROJECT_VERSION}")
# Lets the compiler inline a public function into its neighbours, as it would outside a shared library.
target_compile_options(shedsolve_core PRIVATE -fno-semantic-interposition)
target_link_libraries(shedsolve_core PUBLIC Threads::Threads)

add_library(shedsolve_shared SHARED $<TARGET_OBJECTS:shedsolve_core>)
set_target_properties(shedsolve_shared PROPERTIES EXPORT_NAME shedsolve
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_libraries(shedsolve_shared PRIVATE Threads::Threads)

# In an archive, hidden names still clash with a program's own. Joined into one object, they can be made local.
add_custom_command(OUTPUT shedsolve.o
                   COMMAND ${CMAKE_LINKER} -r -o shedsolve.o $<TARGET_OBJECTS:shedsolve_core>
                   COMMAND ${CMAKE_OBJCOPY} --localize-hidden shedsolve.o
                   DEPENDS shedsolve_core $<TARGET_OBJECTS:shedsolve_core>
                   COMMAND_EXPAND_LISTS VERBATIM)
add_library(shedsolve_static STATIC shedsolve.o)
set_target_properties(shedsolve_static PROPERTIES EXPORT_NAME static LINKER_LANGUAGE C)
target_link_libraries(shedsolve_static PUBLIC Threads::Threads)

foreach(library shedsolve_shared shedsolve_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME shedsolve)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
endforeach()
