cmake_minimum_required(VERSION 3.25)
project(Palanca VERSION 0.1.0 LANGUAGES CXX)

option(PALANCA_TESTS "Build the tests" ON)
option(PALANCA_SANITIZED_LAYERS "Run the tests of core under ASan and UBSan" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts OpenGL Svg LinguistTools)
find_package(SDL2 REQUIRED)
find_package(LibArchive REQUIRED)
find_library(MD4C_LIBRARY md4c REQUIRED) # its own CMake file insists on its HTML library too
find_library(DWARF_LIBRARY dwarf REQUIRED)
find_path(DWARF_INCLUDE_DIR libdwarf.h PATH_SUFFIXES libdwarf REQUIRED)
find_library(SNDFILE_LIBRARY sndfile REQUIRED)
find_package(GIF 5.2 REQUIRED)
include(cmake/Targets.cmake)
include(cmake/Games.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

# Everything that the program reads at run time.
set(outputs)
file(GLOB games CONFIGURE_DEPENDS games/*/game.cpp)
foreach(game IN LISTS games)
    cmake_path(GET game PARENT_PATH folder)
    palanca_stock_game(${folder})
endforeach()
file(GLOB courses CONFIGURE_DEPENDS games/*/course.json)
foreach(course IN LISTS courses)
    cmake_path(GET course PARENT_PATH folder)
    palanca_stock_course(${folder})
endforeach()
palanca_shipped_library(${PROJECT_SOURCE_DIR}/games/starter/template/game.cpp template)
palanca_traced_library(template)
palanca_share(${PROJECT_SOURCE_DIR}/games/starter starter games/starter/*)
palanca_share(${PROJECT_SOURCE_DIR}/core/runtime/api api core/runtime/api/*.h)
palanca_share(${PROJECT_SOURCE_DIR}/docs docs docs/api.*.md)
palanca_share(${PROJECT_SOURCE_DIR}/docs docs docs/glossary.*.md)
set(spanish ${PALANCA_SHARE}/translations/palanca_es.qm)
add_custom_command(OUTPUT ${spanish}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PALANCA_SHARE}/translations
    COMMAND Qt6::lrelease -silent ${PROJECT_SOURCE_DIR}/translations/palanca_es.ts -qm ${spanish}
    DEPENDS translations/palanca_es.ts VERBATIM)
list(APPEND outputs ${spanish})
add_custom_target(palanca_shared_files ALL DEPENDS ${outputs})
include(cmake/Install.cmake)

if(PALANCA_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(benchmarks)
endif()
