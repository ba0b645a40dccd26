# The build folder has the layout of an installation, so the program finds its files the same
# way in both: relative to itself.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(PALANCA_LIBEXEC ${PROJECT_BINARY_DIR}/libexec/palanca)
set(PALANCA_SHARE ${PROJECT_BINARY_DIR}/share/palanca)

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/Windows.cmake)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wno-missing-field-initializers)
# In a unity build g++ takes each source for a header, and warns of its unnamed namespace.
add_compile_options(-Wno-unknown-warning-option -Wno-subobject-linkage)

set(PALANCA_SANITIZER_FLAGS -fsanitize=address,undefined -fno-sanitize-recover=all)
# Code that uses Qt is slow to optimise, and the checks of pointers, most of which ASan makes anyway,
# would double the time that it takes to compile.
set(PALANCA_QT_SANITIZER_FLAGS -O0 -fno-sanitize-address-use-after-scope
    -fno-sanitize=null,alignment,vptr,pointer-overflow,object-size,nonnull-attribute,returns-nonnull-attribute
    $<$<CXX_COMPILER_ID:GNU>:--param=asan-instrumentation-with-call-threshold=0>)

find_program(MOLD mold)
if(MOLD AND NOT WIN32)
    add_link_options(-fuse-ld=mold)
endif()

# Sets `variable` to every source and header under the folders, but for those of the other system.
function(palanca_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    if(WIN32)
        list(FILTER files EXCLUDE REGEX "Posix(Test)?\\.cpp$")
        # The macros of windows.h, such as `near`, must not reach the other files of a unity build.
        set(apart ${files})
        list(FILTER apart INCLUDE REGEX "Windows(Test)?\\.cpp$")
        set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    else()
        list(FILTER files EXCLUDE REGEX "Windows(Test)?\\.cpp$")
    endif()
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# Settings for every target that uses Qt.
function(palanca_qt_target target)
    # Without the dependency, moc misses a file that the glob has only just found.
    get_target_property(sources ${target} SOURCES)
    list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]")
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON AUTORCC ON AUTOGEN_TARGET_DEPENDS "${sources}"
        AUTOGEN_ORIGIN_DEPENDS OFF) # or each layer would wait for the one below to be linked
    target_compile_definitions(${target} PRIVATE
        QT_NO_CAST_TO_ASCII QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
        QT_DISABLE_DEPRECATED_BEFORE=0x060400)
endfunction()

# Makes palanca_NAME, which can use the layer that it lies OVER and all below that. For the tests of
# core it also makes palanca_NAME_sanitized. The player itself is never sanitized: it defines the
# sanitizer's hooks, to report a game's mistakes.
function(palanca_layer name)
    cmake_parse_arguments(ARG "WITHOUT_QT" "OVER;INCLUDES" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    if(NOT ARG_INCLUDES)
        set(ARG_INCLUDES .)
    endif()
    foreach(variant IN ITEMS "" _sanitized)
        if(variant AND NOT PALANCA_SANITIZED_LAYERS)
            return()
        endif()
        set(target palanca_${name}${variant})
        add_library(${target} STATIC ${ARG_SOURCES})
        target_include_directories(${target} PUBLIC ${ARG_INCLUDES} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${target} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
        if(ARG_OVER)
            target_link_libraries(${target} PUBLIC palanca_${ARG_OVER}${variant})
        endif()
        if(NOT ARG_WITHOUT_QT)
            palanca_qt_target(${target})
        endif()
        if(variant)
            target_compile_options(${target} PRIVATE ${PALANCA_SANITIZER_FLAGS})
            if(NOT ARG_WITHOUT_QT)
                target_compile_options(${target} PRIVATE ${PALANCA_QT_SANITIZER_FLAGS})
            endif()
            target_link_options(${target} PUBLIC ${PALANCA_SANITIZER_FLAGS})
            set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
        endif()
    endforeach()
endfunction()
