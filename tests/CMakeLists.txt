find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_program(XVFB_RUN xvfb-run REQUIRED)

add_compile_options(-O0) # a test takes longer to optimise than to run

palanca_sources(sources support)
add_library(palanca_test_support STATIC ${sources})
palanca_qt_target(palanca_test_support)
target_include_directories(palanca_test_support PUBLIC .)
target_compile_definitions(palanca_test_support PUBLIC PALANCA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(palanca_test_support PUBLIC palanca_core Qt6::Test Qt6::Widgets rapidcheck)

# One program for a folder, and one CTest test for each FooTest.cpp in it. With DISPLAY, each
# test gets an X server of its own.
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

    set(launcher ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen)
    if(ARG_DISPLAY)
        set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display)
    endif()
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${folder}/${name} COMMAND ${launcher} $<TARGET_FILE:${target}> ${name})
    endforeach()
endfunction()

palanca_tests(core LIBRARIES SDL2::SDL2 LibArchive::LibArchive)
add_dependencies(core_tests palanca)
palanca_tests(games)
palanca_tests(app)
add_dependencies(app_tests palanca)
palanca_tests(opengl DISPLAY LIBRARIES Qt6::OpenGL)
palanca_tests(ui DISPLAY LIBRARIES palanca_ui SDL2::SDL2)
