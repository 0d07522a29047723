inarow_library(inarow_fuzz_targets targets inarow_records inarow_match)
target_sources(inarow_fuzz_targets PRIVATE
               ${PROJECT_SOURCE_DIR}/client-cli/commands/verify_moves.cpp)

if(INAROW_FUZZ)
  add_executable(inarow-fuzz libfuzzer.cpp)
  target_link_libraries(inarow-fuzz PRIVATE inarow_fuzz_targets)
  target_link_options(inarow-fuzz PRIVATE -fsanitize=fuzzer)
else()
  # Compiled though nothing links it, so that it is linted and stays in step.
  add_library(inarow_libfuzzer OBJECT libfuzzer.cpp)
  target_compile_options(inarow_fuzz_targets PRIVATE -O0)
  inarow_tests(fuzz_tests replay inarow_fuzz_targets)
endif()
