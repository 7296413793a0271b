add_subdirectory(api)
add_subdirectory(cli)
add_subdirectory(web)

# It knows nothing of cards, so it does not link the solver.
file(GLOB sources CONFIGURE_DEPENDS service/*.c)
add_library(shedsolve_service STATIC ${sources})
target_include_directories(shedsolve_service PUBLIC .)
target_link_libraries(shedsolve_service PUBLIC Threads::Threads)

pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET GLOBAL libmicrohttpd>=0.9.75)
file(GLOB sources CONFIGURE_DEPENDS http/*.c)
add_library(shedsolve_http STATIC ${sources} cli/serve.c)
target_link_libraries(shedsolve_http PUBLIC shedsolve_cli shedsolve_service PRIVATE shedsolve_web PkgConfig::MICROHTTPD)

add_executable(shedsolve main.c)
target_link_libraries(shedsolve PRIVATE shedsolve_http)
# Whoever builds the one gets the other, which checks its strategies.
add_dependencies(shedsolve shedsolve-verify)
