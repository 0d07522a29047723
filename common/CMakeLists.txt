inarow_library(inarow_rating rating)
inarow_library(inarow_core core inarow_rating tl::expected fmt::fmt PkgConfig::sodium PkgConfig::utf8proc)

inarow_library(inarow_tournament tournament)
# Only LEMON's templates are used, so there is nothing to link.
find_package(lemon CONFIG REQUIRED)
target_include_directories(inarow_tournament SYSTEM PRIVATE ${LEMON_INCLUDE_DIRS})
target_compile_definitions(inarow_tournament PRIVATE LEMON_ONLY_TEMPLATES)
# In every preset: unoptimised, a large round would take seconds to pair.
target_compile_options(inarow_tournament PRIVATE -O2)

add_library(inarow_rules INTERFACE)
foreach(game IN ITEMS gomoku match3)
  inarow_library(inarow_${game} ${game} inarow_core)
  target_link_libraries(inarow_rules INTERFACE inarow_${game})
endforeach()
