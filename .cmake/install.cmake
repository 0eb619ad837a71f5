# What `cmake --install` gives, and the .deb. Nothing that is installed names its prefix.

include(CMakePackageConfigHelpers)

set(data_dir ${CMAKE_INSTALL_DATADIR}/ghould)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ghould)

install(TARGETS ghould ghould_server COMPONENT server EXPORT ghould
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${GHOULD_LEVEL_DIR} DESTINATION ${data_dir} COMPONENT server)

install(TARGETS ghoul-bots)
if(GHOULD_BUILD_CLIENT)
  install(TARGETS ghoul-client)
endif()

install(TARGETS ghould_c EXPORT ghould INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY server/api/ghould TYPE INCLUDE)
install(FILES client_stub/c/ghould_client.h TYPE INCLUDE)
install(DIRECTORY client_stub/csharp protocol/schema server/data/monsters DESTINATION ${data_dir})
install(FILES server/data/rules.toml DESTINATION ${data_dir})

install(EXPORT ghould NAMESPACE ghould:: FILE ghouldConfig.cmake DESTINATION ${package_dir})
write_basic_package_version_file(ghouldConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ghouldConfigVersion.cmake DESTINATION ${package_dir})
configure_file(client_stub/c/ghould-client.pc.in ghould-client.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/ghould-client.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The ghould maintainers")
  set(CPACK_PACKAGE_DESCRIPTION "The server and its C++ library, the C client library, the sample \
client,\nthe bots and the bundled levels.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # So that dpkg-shlibdeps can tell that a studio's own package depends on this one.
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)
  if(GHOULD_BUILD_CLIENT)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
  endif()
  include(CPack)
endif()
