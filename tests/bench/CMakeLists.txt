# Measurements, not tests: ./dev bench runs the first two, and the others are run by hand.
find_package(benchmark CONFIG REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

add_executable(gomoku_bench gomoku_bench.cpp)
target_link_libraries(gomoku_bench PRIVATE inarow_match benchmark::benchmark)

add_executable(match3_bench match3_bench.cpp)
target_link_libraries(match3_bench PRIVATE inarow_games benchmark::benchmark)

add_executable(match3_difficulty match3_difficulty.cpp)
target_link_libraries(match3_difficulty PRIVATE inarow_games)

add_executable(history_bench history_bench.cpp)
target_link_libraries(history_bench PRIVATE inarow_store benchmark::benchmark)

add_executable(tournament_bench tournament_bench.cpp)
target_link_libraries(tournament_bench PRIVATE inarow_tournament benchmark::benchmark)
