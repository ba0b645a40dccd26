find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_program(XVFB_RUN xvfb-run REQUIRED)

add_compile_options(-O0) # a test takes longer to optimise than to run
if(WIN32) # GNU ld takes many minutes over so many sections, and Debian's MinGW calls no other
    string(REPLACE "<CMAKE_CXX_COMPILER>" "clang++-19 --target=x86_64-w64-mingw32 -fuse-ld=lld"
           CMAKE_CXX_LINK_EXECUTABLE "${CMAKE_CXX_LINK_EXECUTABLE}")
    list(TRANSFORM CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES PREPEND -L OUTPUT_VARIABLE folders)
    add_link_options(${folders} -pthread -s)
endif()

palanca_sources(sources support)
add_library(palanca_test_support OBJECT ${sources})
palanca_qt_target(palanca_test_support)
target_include_directories(palanca_test_support PUBLIC . ../core)
target_compile_definitions(palanca_test_support PUBLIC PALANCA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Each program brings the layers, so that one of them can bring the sanitized ones.
target_link_libraries(palanca_test_support PUBLIC Qt6::Test Qt6::Widgets rapidcheck)

# One program for a folder, and one CTest test for each FooTest.cpp in it. With DISPLAY, each
# test gets an X server of its own, and one named Wayland… a compositor on it.
function(palanca_tests folder)
    cmake_parse_arguments(ARG "DISPLAY" "" "LIBRARIES" ${ARGN})
    palanca_sources(sources ${folder})
    if(NOT sources)
        return()
    endif()
    set(target ${folder}_tests)
    add_executable(${target} ${sources})
    palanca_qt_target(${target})
    target_link_libraries(${target} PRIVATE palanca_test_support ${ARG_LIBRARIES})
    add_dependencies(${target} palanca_helpers)

    set(launcher ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen ASAN_OPTIONS=detect_leaks=0)
    if(ARG_DISPLAY)
        set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display)
    endif()
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        set(compositor)
        if(name MATCHES "^Wayland")
            set(compositor ${CMAKE_CURRENT_SOURCE_DIR}/support/with-wayland)
        endif()
        add_test(NAME ${folder}/${name}
                 COMMAND ${launcher} ${compositor} $<TARGET_FILE:${target}> ${name})
    endforeach()
endfunction()

set(core palanca_studio$<$<BOOL:${PALANCA_SANITIZED_LAYERS}>:_sanitized>)
palanca_tests(core LIBRARIES ${core} SDL2::SDL2 LibArchive::LibArchive ${SNDFILE_LIBRARY})
add_dependencies(core_tests palanca)
palanca_tests(app LIBRARIES palanca_studio)
add_dependencies(app_tests palanca)
if(WIN32) # scripts/test-windows runs those two
    return()
endif()
add_test(NAME windows/play-under-wine
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/windows/play-under-wine ${PROJECT_BINARY_DIR})
set_tests_properties(windows/play-under-wine PROPERTIES COST 1000) # long, so it starts first
palanca_tests(games LIBRARIES palanca_studio)
palanca_tests(opengl DISPLAY LIBRARIES palanca_studio Qt6::OpenGL)
palanca_tests(ui DISPLAY LIBRARIES palanca_shell SDL2::SDL2)
add_dependencies(ui_tests palanca)
