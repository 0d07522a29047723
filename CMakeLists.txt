cmake_minimum_required(VERSION 3.25)
project(inarow VERSION 0.1.0 LANGUAGES CXX)

option(INAROW_TESTS "Build the tests and benchmarks" OFF)
option(INAROW_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(INAROW_WERROR "Treat warnings as errors" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Most of a file's compile time goes to the same library templates, so a unity build takes a whole
# target at once. Names in anonymous namespaces must therefore be unique within a target.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# No NDEBUG: assertions guard invariants, never input, and stay on in production.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -fstack-protector-strong")
set(CMAKE_EXE_LINKER_FLAGS_RELEASE -Wl,-z,relro,-z,now)
set(CMAKE_CXX_FLAGS_DEBUG "-O0 -g1 -D_GLIBCXX_ASSERTIONS")

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let every checkout on a machine share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers $<$<BOOL:${INAROW_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # g++ 12 reports both falsely inside std::string and std::optional once it has inlined them.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(INAROW_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(JSON_USE_IMPLICIT_CONVERSIONS=0)

find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(pq REQUIRED IMPORTED_TARGET libpq>=14)
pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats>=3.4)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)

# A folder is a library: every source file in it or below it, linked to what follows its name.
function(inarow_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# Builds the files under `folder` that match the patterns into `target`, sorted by name. The
# target's code declares `std::span<const EmbeddedFile> getter();` in namespace inarow::embedded.
function(inarow_embed target getter folder)
  cmake_path(ABSOLUTE_PATH folder)
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${patterns})
  set(rows "")
  foreach(name IN LISTS names)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
    file(READ ${folder}/${name} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND rows "    {\"${name}\", \"${bytes}\"sv},\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${getter}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "common/core/embedded_file.hpp"
namespace inarow::embedded {
using namespace std::string_view_literals;
std::span<const EmbeddedFile> @getter@() {
  static constexpr EmbeddedFile files[] = {
@rows@    {}};
  return std::span(files).first(std::size(files) - 1);
}
}
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings
                              SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

add_subdirectory(common)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(client-cli)
add_subdirectory(packaging)

if(INAROW_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
