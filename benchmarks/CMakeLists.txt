# Built with the tests but never run by them: timings need a quiet machine.
add_executable(reload reload.cpp)
palanca_qt_target(reload)
target_link_libraries(reload PRIVATE palanca_core)
