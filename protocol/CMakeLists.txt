inarow_library(inarow_codec codec inarow_core nlohmann_json::nlohmann_json)
