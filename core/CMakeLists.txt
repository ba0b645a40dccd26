# What a game includes.
add_library(palanca_api INTERFACE)
target_include_directories(palanca_api INTERFACE api)

# Reading and rewriting C++ text. It uses no Qt, so the build can run it too.
palanca_sources(sources source wire)
add_library(palanca_source STATIC ${sources})
target_include_directories(palanca_source PUBLIC .)
target_compile_options(palanca_source PRIVATE -O2)

# The child process. Games find the API's functions in it when they load.
palanca_sources(sources player)
add_executable(palanca-player ${sources})
target_link_libraries(palanca-player PRIVATE palanca_api palanca_source ${CMAKE_DL_LIBS})
target_compile_options(palanca-player PRIVATE -O2 -ffp-contract=off)
set_target_properties(palanca-player PROPERTIES
    ENABLE_EXPORTS ON RUNTIME_OUTPUT_DIRECTORY ${PALANCA_LIBEXEC})

# All that the IDE decides. It has no widgets.
configure_file(build/GameFlags.h.in generated/build/GameFlags.h)
palanca_sources(sources
    art base build classroom devices doctor editor exercise game lesson playtest render run starter
    studio workspace)
add_library(palanca_core STATIC ${sources})
palanca_qt_target(palanca_core)
target_include_directories(palanca_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(palanca_core
    PUBLIC palanca_source Qt6::Core Qt6::Gui
    PRIVATE Qt6::OpenGL SDL2::SDL2 GIF::GIF LibArchive::LibArchive)
add_dependencies(palanca_core palanca-player palanca_shared_files)
