# Builds the page from the sources beside this file into ${PAGE}/site. It also runs alone:
#   cmake -DPAGE=/full/path -P server/web/bundle.cmake
find_program(ESBUILD esbuild REQUIRED)
find_file(CRYPTOJS_SHA256 javascript/cryptojs/rollups/sha256.js PATHS /usr PATH_SUFFIXES share REQUIRED)
find_file(CRYPTOJS_LICENCE doc/libjs-cryptojs/copyright PATHS /usr PATH_SUFFIXES share REQUIRED)
find_file(QRCODE_GENERATOR javascript/qrcode-generator/qrcode.js PATHS /usr PATH_SUFFIXES share REQUIRED)
find_file(QRCODE_LICENCE doc/node-qrcode-generator/copyright PATHS /usr PATH_SUFFIXES share REQUIRED)

file(REMOVE_RECURSE ${PAGE}/source ${PAGE}/bundle ${PAGE}/site)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/ DESTINATION ${PAGE}/source PATTERN client EXCLUDE)
# client/ holds links into the client library, which would lead nowhere from a copy.
file(GLOB client_links ${CMAKE_CURRENT_LIST_DIR}/client/*.js)
foreach(link IN LISTS client_links)
  file(REAL_PATH ${link} module)
  file(COPY ${module} DESTINATION ${PAGE}/source/client)
endforeach()
# Browsers offer no SHA-256 on plain HTTP. esbuild keeps a comment that begins with `!`.
file(READ ${CRYPTOJS_SHA256} cryptojs)
file(READ ${CRYPTOJS_LICENCE} licence)
file(WRITE ${PAGE}/source/vendor/cryptojs.js "/*!\n${licence}*/\n${cryptojs}\nexport default CryptoJS;\n")
# Its last lines look for other module systems, and must find none.
file(READ ${QRCODE_GENERATOR} qrcode)
file(READ ${QRCODE_LICENCE} licence)
file(WRITE ${PAGE}/source/vendor/qrcode.js
     "/*!\n${licence}*/\nlet define, exports, module;\n${qrcode}\nexport default qrcode;\n")

# esbuild makes a chunk of each set of modules that the same entries use, and many chunks compress
# badly. If each screen that loads on demand uses all of main.js, that stays in one.
foreach(screen console/console.js screens/players.js screens/studies.js screens/tournaments.js
               games/match3/level_map.js games/match3/replay.js account/menu.js)
  file(APPEND ${PAGE}/source/${screen} "import '${PAGE}/source/main.js';\n")
endforeach()

file(GLOB game_styles RELATIVE ${PAGE}/source ${PAGE}/source/games/*/style.css)
execute_process(
  COMMAND ${ESBUILD} main.js icon.svg style/index.css console/style.css study/style.css
          tournament/style.css ${game_styles}
          --bundle --splitting --minify --format=esm --charset=utf8 --loader:.svg=copy
          --log-level=warning --outdir=../bundle
  WORKING_DIRECTORY ${PAGE}/source COMMAND_ERROR_IS_FATAL ANY)

# One hash, in the folder's name. esbuild's own would rename the style sheets that main.js asks for.
file(GLOB_RECURSE assets ${PAGE}/bundle/*)
set(hash "")
foreach(asset IN LISTS assets)
  file(READ ${asset} content)
  string(SHA256 hash "${hash}${content}")
endforeach()
string(SUBSTRING ${hash} 0 16 hash)
file(COPY ${PAGE}/bundle/ DESTINATION ${PAGE}/site/assets/${hash})
file(READ ${PAGE}/source/index.html html)
# main.js now only imports that chunk, so the page saves a round trip by naming it.
file(READ ${PAGE}/bundle/main.js stub)
if(NOT stub MATCHES "^import ?\"\\./(chunk-[A-Z0-9]+\\.js)\";\n$")
  message(FATAL_ERROR "main.js is in several chunks. List each screen that loads on demand above.")
endif()
string(REPLACE "main.js" ${CMAKE_MATCH_1} html "${html}")
string(REGEX REPLACE "(href|src)=\"([a-z])" "\\1=\"assets/${hash}/\\2" html "${html}")
file(WRITE ${PAGE}/site/index.html "${html}")

# These keep their names. The libraries are for other pages, such as these sources under --web.
file(COPY ${PAGE}/source/watchdog.js ${PAGE}/source/client ${PAGE}/source/vendor
     DESTINATION ${PAGE}/site FILES_MATCHING PATTERN *.js)
file(COPY ${PAGE}/source/app DESTINATION ${PAGE}/site)
