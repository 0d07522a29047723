inarow_library(inarow_rating rating)
inarow_library(inarow_core core inarow_rating tl::expected fmt::fmt PkgConfig::sodium PkgConfig::utf8proc)
inarow_library(inarow_gomoku gomoku inarow_core)
inarow_library(inarow_match3 match3 inarow_core)
