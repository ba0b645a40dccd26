cmake_minimum_required(VERSION 3.25)
project(Palanca VERSION 0.1.0 LANGUAGES CXX)

option(PALANCA_TESTS "Build the tests" ON)
option(PALANCA_SANITIZE "Build the IDE and its tests with ASan and UBSan" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL Svg LinguistTools)
find_package(SDL2 REQUIRED)
include(cmake/Targets.cmake)

add_subdirectory(core)

if(PALANCA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
