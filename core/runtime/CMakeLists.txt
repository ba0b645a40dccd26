# All that runs beside a game. It uses no Qt, and can be built alone.

# What a game includes.
add_library(palanca_api INTERFACE)
target_include_directories(palanca_api INTERFACE api)

# What the IDE and the player share.
palanca_sources(sources numbers run sound wire)
palanca_layer(runtime SOURCES ${sources} WITHOUT_QT INCLUDES ..)
target_compile_options(palanca_runtime PRIVATE -O2)

# The child process. Games find the API's functions in it when they load.
palanca_sources(sources player)
add_executable(palanca-player ${sources})
target_link_libraries(palanca-player PRIVATE palanca_api palanca_runtime ${CMAKE_DL_LIBS})
target_compile_options(palanca-player PRIVATE -O2 -ffp-contract=off)
set_target_properties(palanca-player PROPERTIES
    ENABLE_EXPORTS ON RUNTIME_OUTPUT_DIRECTORY ${PALANCA_LIBEXEC})
if(WIN32)
    palanca_windows_player(palanca-player)
endif()
