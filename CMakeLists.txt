cmake_minimum_required(VERSION 3.25)
project(Palanca VERSION 0.1.0 LANGUAGES CXX)

option(PALANCA_TESTS "Build the tests" ON)
option(PALANCA_SANITIZE "Build the IDE and its tests with ASan and UBSan" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts OpenGL Svg LinguistTools)
find_package(SDL2 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(GIF 5.2 REQUIRED)
include(cmake/Targets.cmake)
include(cmake/Games.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

add_executable(palanca-live-copy tools/live-copy.cpp)
target_link_libraries(palanca-live-copy PRIVATE palanca_source)

add_executable(palanca-opengl-trial tools/opengl-trial.cpp)
palanca_qt_target(palanca-opengl-trial)
target_link_libraries(palanca-opengl-trial PRIVATE palanca_core Qt6::OpenGL)
set_target_properties(palanca-opengl-trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PALANCA_LIBEXEC})
add_dependencies(palanca palanca-opengl-trial)

# Everything that the program reads at run time.
set(outputs)
file(GLOB games CONFIGURE_DEPENDS games/*/game.cpp)
foreach(game IN LISTS games)
    cmake_path(GET game PARENT_PATH folder)
    palanca_stock_game(${folder})
endforeach()
palanca_shipped_library(${PROJECT_SOURCE_DIR}/starter/template/game.cpp template)
palanca_share(${PROJECT_SOURCE_DIR}/starter starter starter/template/* starter/recipes/*)
palanca_share(${PROJECT_SOURCE_DIR}/core/api api core/api/*.h)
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
