inarow_library(inarow_codec codec inarow_core nlohmann_json::nlohmann_json Boost::headers
               PkgConfig::icu)
inarow_library(inarow_url url inarow_core Boost::url)
inarow_library(inarow_records records inarow_codec pugixml::pugixml ZLIB::ZLIB)
inarow_library(inarow_gomocup gomocup inarow_core)
