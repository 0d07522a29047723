inarow_library(inarow_connection connection inarow_codec inarow_url Boost::headers Threads::Threads
               OpenSSL::SSL)
inarow_library(inarow_terminal terminal inarow_connection inarow_records inarow_match
               PkgConfig::ncursesw)
inarow_library(inarow_engine engine inarow_terminal inarow_gomocup)
inarow_library(inarow_script script inarow_connection inarow_match3 pugixml::pugixml)
inarow_library(inarow_load load inarow_connection inarow_match3)

# Not a library: a command registers itself, so the linker would find no use for its file.
file(GLOB_RECURSE commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(inarow main.cpp ${commands})
set_source_files_properties(main.cpp PROPERTIES
                            COMPILE_DEFINITIONS INAROW_VERSION="${PROJECT_VERSION}")
target_link_libraries(inarow PRIVATE CLI11::CLI11)
target_link_libraries(inarow PRIVATE inarow_terminal inarow_engine)
target_link_libraries(inarow PRIVATE inarow_records)
target_link_libraries(inarow PRIVATE inarow_match)
target_link_libraries(inarow PRIVATE inarow_script inarow_load)
