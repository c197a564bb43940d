include(GNUInstallDirs)

install(TARGETS railyard railyard-cli)
install(FILES org.railyard.Railyard.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.railyard.Railyard.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES org.railyard.Railyard.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES railyard-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME org.railyard.Railyard.xml)
install(FILES railyard.1 railyard-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES railyard-cli.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME railyard-cli)
install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/railyard)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/railyard)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME railyard)
set(CPACK_PACKAGE_CONTACT "Railyard maintainers <maintainers@railyard.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "plan, check and simulate the networks of GPU clusters")
set(CPACK_PACKAGE_DESCRIPTION [[Railyard proves that each cable of a fabric will link, simulates InfiniBand
against RoCE, and writes the cabling plan and the bill of materials.
It links Qt Charts, which puts this build under the GPL, version 3.]])
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-noto-core, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-cjk)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
