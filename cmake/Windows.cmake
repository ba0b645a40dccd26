# A build for Windows, made on Linux: see scripts/package-windows.

# Windows has no way for a game to come before the standard library, nor to leave a name open until
# it is loaded. So the player holds all of that library, with its own functions first, and a game is
# linked against the list of what the player has.
function(palanca_windows_player target)
    set(folder ${PROJECT_SOURCE_DIR}/core/runtime/windows)
    foreach(name IN ITEMS stdc++ mingwex)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=lib${name}.a
                        OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
        set(copy ${CMAKE_CURRENT_BINARY_DIR}/libwhole-${name}.a) # under its own name it is not offered
        if(NOT EXISTS ${copy})
            file(COPY_FILE ${library} ${copy})
            # That member, kept for old programs, asks for a DLL.
            execute_process(COMMAND ${CMAKE_AR} d ${copy} compatibility-condvar.o)
        endif()
        list(APPEND whole ${copy})
    endforeach()
    target_link_libraries(${target} PRIVATE -Wl,--whole-archive ${whole} -Wl,--no-whole-archive)
    target_sources(${target} PRIVATE ${folder}/player.def)
    # At the same address each time, as a game may order its things by their addresses.
    target_link_options(${target} PRIVATE -static -s
        LINKER:--export-all-symbols,--allow-multiple-definition,--stack=8388608
        LINKER:--disable-dynamicbase,--disable-high-entropy-va)
    set_target_properties(${target} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PALANCA_SHARE}/windows)
    configure_file(${folder}/game.ld ${PALANCA_SHARE}/windows/game.ld COPYONLY)
    configure_file(${folder}/sec_api/stdlib_s.h ${PALANCA_SHARE}/windows/sec_api/stdlib_s.h COPYONLY)
endfunction()

enable_language(RC)
add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
set(PALANCA_LIBEXEC ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}) # a program finds its DLLs beside it

# Every program gets the manifest.
add_library(palanca_manifest OBJECT ${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc)
target_include_directories(palanca_manifest PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows)
link_libraries($<TARGET_OBJECTS:palanca_manifest>)
