inarow_library(inarow_bots bots inarow_rules)
# In every preset: unoptimised, its tables alone would take seconds in each test.
target_compile_options(inarow_bots PRIVATE -O2)
inarow_library(inarow_games games inarow_codec inarow_bots)
inarow_embed(inarow_games match3_levels games/match3/levels *.json)
inarow_library(inarow_match match inarow_games)
inarow_library(inarow_accounts accounts inarow_codec PkgConfig::icu)
inarow_library(inarow_log log inarow_codec spdlog::spdlog)
inarow_library(inarow_store store inarow_log SQLite::SQLite3 PkgConfig::pq PkgConfig::utf8proc
               Boost::headers Threads::Threads)
inarow_embed(inarow_store migrations store/migrations *.sql)
inarow_embed(inarow_store postgres_migrations store/postgres/migrations *.sql)
inarow_library(inarow_host_runtime host/runtime inarow_store)
inarow_library(inarow_host_topics host/topics inarow_host_runtime)
inarow_library(inarow_host_players host/players inarow_host_topics inarow_match)
inarow_library(inarow_host_matches host/matches inarow_host_players)
inarow_library(inarow_host_lobby host/lobby inarow_host_matches)
inarow_library(inarow_host_requests host/requests inarow_host_lobby inarow_accounts)
inarow_library(inarow_host_cluster host/cluster inarow_host_lobby Boost::headers)
file(GLOB host_sources CONFIGURE_DEPENDS host/*.cpp)
add_library(inarow_host STATIC ${host_sources})
target_link_libraries(inarow_host PUBLIC inarow_host_requests inarow_host_cluster)
inarow_library(inarow_settings settings inarow_log inarow_url CLI11::CLI11 PkgConfig::toml
               PkgConfig::pq)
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
