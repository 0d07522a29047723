find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# A folder of tests is one program. Its own code is not optimised: that halves its compile time.
function(inarow_tests name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE GTest::gmock_main ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST
                       PROPERTIES TIMEOUT 600)
endfunction()

inarow_tests(core_tests common/core inarow_core)
inarow_tests(gomoku_tests common/gomoku inarow_gomoku inarow_codec)
inarow_tests(match_tests server/match inarow_match)
inarow_tests(store_tests server/store inarow_store)
inarow_tests(host_tests server/host inarow_host)
inarow_tests(match3_tests common/match3 inarow_match3)
inarow_tests(match3_game_tests server/games/match3 inarow_games)
inarow_tests(records_tests protocol/records inarow_records inarow_gomoku)

add_subdirectory(bench)
inarow_tests(client_tests client-cli inarow_terminal)
