# A sanitized extension cannot be loaded into a plain interpreter.
if(SHEDSOLVE_SANITIZE)
  return()
endif()
find_package(Python3 3.11 COMPONENTS Interpreter Development.Module)
if(NOT Python3_FOUND)
  message(WARNING "The Python package is neither built nor tested: that needs python3-dev, 3.11 or later")
  return()
endif()

add_subdirectory(${PROJECT_SOURCE_DIR}/deploy/python package)
add_test(NAME python COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_package.py)
set_tests_properties(python PROPERTIES ENVIRONMENT
                     "PYTHONPATH=${PROJECT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/docs/examples;SHEDSOLVE=$<TARGET_FILE:shedsolve>")
