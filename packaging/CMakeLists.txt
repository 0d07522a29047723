include(GNUInstallDirs)

set(programs inarow-server inarow pbrain-inarow)
set(made ${CMAKE_CURRENT_BINARY_DIR}/manuals)
set(share ${CMAKE_INSTALL_DATADIR})
file(GLOB recipes CONFIGURE_DEPENDS manuals/*)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(manuals "")
foreach(program IN LISTS programs)
  add_custom_command(
    OUTPUT ${made}/${program}.1.gz ${made}/${program} ${made}/_${program} ${made}/${program}.fish
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manuals/make.sh $<TARGET_FILE:${program}> ${made}
    DEPENDS ${program} ${recipes}
    COMMENT "Writing the man page and completions of ${program}"
    VERBATIM)
  list(APPEND manuals ${made}/${program}.1.gz)
  install(TARGETS ${program})
  install(FILES ${made}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${made}/${program} DESTINATION ${share}/bash-completion/completions)
  install(FILES ${made}/${program}.fish DESTINATION ${share}/fish/vendor_completions.d)
  # Debian's zsh looks in site-functions only under /usr/local.
  install(FILES ${made}/_${program} DESTINATION ${share}/zsh/site-functions COMPONENT local)
  install(FILES ${made}/_${program} DESTINATION ${share}/zsh/vendor-completions
          COMPONENT debian EXCLUDE_FROM_ALL)
endforeach()
add_custom_target(installable ALL DEPENDS ${manuals})

install(FILES ../README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../protocol DESTINATION ${CMAKE_INSTALL_DOCDIR}
        REGEX "/protocol/(codec|gomocup|records|url|CMakeLists.txt)$|/__pycache__$" EXCLUDE)
install(FILES nginx.conf DESTINATION ${CMAKE_INSTALL_DOCDIR}/packaging)
install(DIRECTORY monitoring DESTINATION ${CMAKE_INSTALL_DOCDIR}/packaging)

install(FILES debian/inarow.service debian/inarow-backup.service debian/inarow-backup.timer
        DESTINATION lib/systemd/system COMPONENT debian EXCLUDE_FROM_ALL)
install(PROGRAMS debian/inarow-backup DESTINATION lib/inarow COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES debian/server.toml DESTINATION /etc/inarow COMPONENT debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_COMPONENTS_ALL programs debian)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_STRIP_FILES ON)
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "The inarow maintainers" CACHE STRING "The Debian package's Maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game server for gomoku, renju and match-3")
set(CPACK_PACKAGE_DESCRIPTION
    "An authoritative WebSocket game server with a built-in web page, and a
terminal client. The service listens on 127.0.0.1:8080 until its settings in
/etc/inarow/server.toml say otherwise.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, passwd")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/debian/)
include(CPack)
