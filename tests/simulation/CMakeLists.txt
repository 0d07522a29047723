inarow_library(inarow_simulation simulator inarow_host)

inarow_tests(simulation_tests seeds inarow_simulation)
target_compile_definitions(simulation_tests PRIVATE INAROW_SEEDS=$<IF:$<CONFIG:Release>,200,16>)

if(NOT INAROW_SANITIZE)
  add_executable(inarow-simulate main.cpp)
  target_link_libraries(inarow-simulate PRIVATE inarow_simulation)
  set_target_properties(inarow-simulate PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                        ${PROJECT_BINARY_DIR}/tests)
endif()
