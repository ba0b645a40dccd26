# The build folder has the layout of an installation, so the program finds its files the same
# way in both: relative to itself.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(PALANCA_LIBEXEC ${PROJECT_BINARY_DIR}/libexec/palanca)
set(PALANCA_SHARE ${PROJECT_BINARY_DIR}/share/palanca)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wno-missing-field-initializers)
# In a unity build g++ takes each source for a header, and warns of its unnamed namespace.
add_compile_options(-Wno-unknown-warning-option -Wno-subobject-linkage)

find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Sets `variable` to every source and header under the folders.
function(palanca_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# Settings for every target that uses Qt. The player is never sanitized: it defines the
# sanitizer's hooks itself, to report a game's mistakes.
function(palanca_qt_target target)
    # Without the dependency, moc misses a file that the glob has only just found.
    get_target_property(sources ${target} SOURCES)
    list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]")
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON AUTORCC ON AUTOGEN_TARGET_DEPENDS "${sources}")
    target_compile_definitions(${target} PRIVATE
        QT_NO_CAST_TO_ASCII QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
        QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    if(PALANCA_SANITIZE)
        target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
        target_link_options(${target} PRIVATE -fsanitize=address,undefined)
    endif()
endfunction()
