inarow_library(inarow_fuzz_targets targets inarow_records inarow_match inarow_accounts
               inarow_script)
target_sources(inarow_fuzz_targets PRIVATE
               ${PROJECT_SOURCE_DIR}/client-cli/commands/verify_moves.cpp)

if(INAROW_FUZZ)
  add_executable(inarow-fuzz libfuzzer.cpp)
  target_link_libraries(inarow-fuzz PRIVATE inarow_fuzz_targets)
  target_link_options(inarow-fuzz PRIVATE -fsanitize=fuzzer)
else()
  # Nothing builds this. It gives the linter a command for the file.
  add_library(inarow_libfuzzer OBJECT EXCLUDE_FROM_ALL libfuzzer.cpp)
  target_compile_options(inarow_fuzz_targets PRIVATE -O0)
  inarow_tests(fuzz_tests replay inarow_fuzz_targets)
endif()
