# Built with the tests but never run by them: timings need a quiet machine.
add_executable(reload reload.cpp)
palanca_qt_target(reload)
target_link_libraries(reload PRIVATE palanca_core)

add_executable(bots bots.cpp)
palanca_qt_target(bots)
target_link_libraries(bots PRIVATE palanca_core)

add_executable(timeline timeline.cpp)
palanca_qt_target(timeline)
target_link_libraries(timeline PRIVATE palanca_core)
