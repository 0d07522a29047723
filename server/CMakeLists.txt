inarow_library(inarow_bots bots inarow_gomoku inarow_match3)
# In every preset: unoptimised, its tables alone would take seconds in each test.
target_compile_options(inarow_bots PRIVATE -O2)
inarow_library(inarow_games games inarow_codec inarow_bots)
inarow_embed(inarow_games match3_levels games/match3/levels *.json)
inarow_library(inarow_match match inarow_games)
inarow_library(inarow_lobby lobby inarow_codec PkgConfig::icu)
inarow_library(inarow_log log inarow_codec spdlog::spdlog)
inarow_library(inarow_store store inarow_log SQLite::SQLite3 PkgConfig::pq PkgConfig::utf8proc
               Threads::Threads)
inarow_embed(inarow_store migrations store/migrations *.sql)
inarow_embed(inarow_store postgres_migrations store/postgres/migrations *.sql)
inarow_library(inarow_host host inarow_match inarow_lobby inarow_store Boost::headers)
inarow_library(inarow_settings settings inarow_log CLI11::CLI11 PkgConfig::toml PkgConfig::pq)
inarow_library(inarow_metrics metrics inarow_core PkgConfig::prometheus)
inarow_library(inarow_net net inarow_host inarow_settings inarow_metrics inarow_records
               Boost::headers OpenSSL::SSL PkgConfig::nats Threads::Threads ZLIB::ZLIB)
inarow_embed(inarow_net page web *.html *.css *.js *.svg)
# The page's SHA-256, as browsers offer none on plain HTTP: CryptoJS as a module, under its licence.
find_file(CRYPTOJS_SHA256 javascript/cryptojs/rollups/sha256.js PATH_SUFFIXES share REQUIRED)
find_file(CRYPTOJS_LICENCE doc/libjs-cryptojs/copyright PATH_SUFFIXES share REQUIRED)
file(READ ${CRYPTOJS_SHA256} cryptojs)
file(READ ${CRYPTOJS_LICENCE} licence)
file(CONFIGURE OUTPUT page_libraries/vendor/cryptojs.js @ONLY
     CONTENT "/*\n@licence@*/\n@cryptojs@\nexport default CryptoJS;\n")
inarow_embed(inarow_net page_libraries ${CMAKE_CURRENT_BINARY_DIR}/page_libraries *.js)
target_compile_definitions(inarow_net PUBLIC INAROW_VERSION="${PROJECT_VERSION}")

add_executable(inarow-server main.cpp)
target_link_libraries(inarow-server PRIVATE inarow_net)
# A quarter less CPU for each move than with glibc's allocator. A sanitizer brings its own.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  pkg_check_modules(jemalloc REQUIRED IMPORTED_TARGET jemalloc)
  target_link_libraries(inarow-server PRIVATE PkgConfig::jemalloc)
endif()

add_executable(pbrain-inarow pbrain/main.cpp pbrain/brain.cpp)
target_link_libraries(pbrain-inarow PRIVATE inarow_bots inarow_gomocup CLI11::CLI11)
target_compile_definitions(pbrain-inarow PRIVATE INAROW_VERSION="${PROJECT_VERSION}")
