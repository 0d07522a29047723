inarow_library(inarow_rating rating)
inarow_library(inarow_core core inarow_rating tl::expected fmt::fmt PkgConfig::sodium PkgConfig::utf8proc)

add_library(inarow_rules INTERFACE)
foreach(game IN ITEMS gomoku match3)
  inarow_library(inarow_${game} ${game} inarow_core)
  target_link_libraries(inarow_rules INTERFACE inarow_${game})
endforeach()
