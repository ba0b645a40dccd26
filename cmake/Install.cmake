# `cmake --install` and the Debian package. The folders are fixed, not GNUInstallDirs', because the
# program finds its files relative to itself under any prefix.
install(TARGETS palanca DESTINATION bin)
cmake_path(RELATIVE_PATH PALANCA_LIBEXEC BASE_DIRECTORY ${PROJECT_BINARY_DIR} OUTPUT_VARIABLE helpers)
install(TARGETS palanca-player palanca-symbols palanca-opengl-trial
        RUNTIME DESTINATION ${helpers} ARCHIVE DESTINATION share/palanca/windows)
foreach(file IN LISTS outputs)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${PROJECT_BINARY_DIR} OUTPUT_VARIABLE place)
    cmake_path(REMOVE_FILENAME place)
    install(FILES ${file} DESTINATION ${place})
endforeach()

install(FILES README.md README.es.md CHANGELOG.md DESTINATION share/doc/palanca)
install(FILES LICENSE DESTINATION share/doc/palanca RENAME copyright)
install(DIRECTORY docs DESTINATION share/doc/palanca)
if(WIN32)
    install(DIRECTORY ${PALANCA_SHARE}/windows DESTINATION share/palanca)
    return()
endif()

install(FILES ui/kit/look/palanca.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES app/desktop/palanca.xml DESTINATION share/mime/packages)
# The menu entry names the prefix, which is known only when installing.
install(CODE "configure_file(\"${PROJECT_SOURCE_DIR}/app/desktop/palanca.desktop.in\"
                             \"${PROJECT_BINARY_DIR}/palanca.desktop\" @ONLY)")
install(FILES ${PROJECT_BINARY_DIR}/palanca.desktop DESTINATION share/applications)

set(CPACK_GENERATOR DEB)
set(CPACK_SET_DESTDIR ON) # so that the menu entry says /usr, and not the staging folder
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_NAME palanca)
set(CPACK_PACKAGE_CONTACT "The Palanca developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "IDE that teaches how games work, in Spanish and English")
set(CPACK_PACKAGE_DESCRIPTION "Play a small game, read its lesson beside the C++ that is running,
drag a slider or edit the code, and see the result at once.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is started or loaded while running, and so is not seen among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, binutils, bubblewrap, qt6-qpa-plugins, qt6-image-formats-plugins, \
qt6-wayland, qt6-translations-l10n, libgl1-mesa-dri, fonts-inter, fonts-hack, fonts-dejavu-core, \
fonts-symbola")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-19, lld-19, wasi-libc, libc++-19-dev-wasm32, \
libc++abi-19-dev-wasm32, libclang-rt-19-dev-wasm32") # to share edited code as a web page
include(CPack)
