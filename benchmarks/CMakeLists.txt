# Built with the tests but never run by them: timings need a quiet machine. See scripts/benchmark.
if(WIN32) # only the row of an edit, which scripts/test-windows runs
    add_executable(benchmark EditOnWindows.cpp rig/Table.cpp rig/Timing.cpp rig/Window.cpp rig/Window.h rows/Reload.cpp)
    palanca_qt_target(benchmark)
    target_include_directories(benchmark PRIVATE .)
    target_compile_definitions(benchmark PRIVATE PALANCA_BENCHMARKS="${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(benchmark PRIVATE palanca_shell)
    return()
endif()

find_library(XCB_LIBRARY xcb REQUIRED)
find_library(XTEST_LIBRARY xcb-xtest REQUIRED)

# A program of its own, so that it loads no library that it does not need.
add_executable(empty-window baseline/empty-window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets Qt6::OpenGL)

palanca_sources(sources rig rows)
add_executable(benchmark main.cpp ${sources} ../tests/support/BrowserPosix.cpp)
palanca_qt_target(benchmark)
target_include_directories(benchmark PRIVATE . ../tests)
target_compile_definitions(benchmark PRIVATE PALANCA_BENCHMARKS="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(benchmark PRIVATE palanca_shell Qt6::OpenGL ${XCB_LIBRARY} ${XTEST_LIBRARY})
set_target_properties(benchmark PROPERTIES UNITY_BUILD_BATCH_SIZE 0) # Qt is parsed once
add_dependencies(benchmark palanca empty-window)
