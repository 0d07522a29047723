inarow_library(inarow_connection connection inarow_codec inarow_url Boost::headers Threads::Threads
               OpenSSL::SSL)
inarow_library(inarow_terminal terminal inarow_connection PkgConfig::ncursesw)
inarow_library(inarow_client_games games inarow_terminal inarow_records inarow_match)
inarow_library(inarow_screens screens inarow_client_games)
inarow_library(inarow_engine engine inarow_client_games inarow_gomocup)
inarow_library(inarow_script script inarow_client_games pugixml::pugixml)
inarow_library(inarow_load load inarow_client_games)

# Not a library: a command registers itself, so the linker would find no use for its file.
file(GLOB_RECURSE commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(inarow main.cpp ${commands})
set_source_files_properties(main.cpp PROPERTIES
                            COMPILE_DEFINITIONS INAROW_VERSION="${PROJECT_VERSION}")
target_link_libraries(inarow PRIVATE inarow_screens inarow_engine inarow_script inarow_load
                                     inarow_review CLI11::CLI11)
