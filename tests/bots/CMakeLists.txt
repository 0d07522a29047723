# Tools, not tests: run them by hand, from the release preset.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
foreach(tool IN ITEMS bot_ladder duel_ladder make_puzzles solve_problems tune_bot)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE inarow_bots)
endforeach()
target_link_libraries(solve_problems PRIVATE inarow_codec)
target_link_libraries(make_puzzles PRIVATE inarow_puzzles)
