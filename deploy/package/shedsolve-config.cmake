# Defines shedsolve::shedsolve, the shared library, and shedsolve::static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/shedsolve-targets.cmake)
