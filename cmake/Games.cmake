# How every game is built, here and in the IDE.
#   -Og               plays far faster than -O0, and builds no slower
#   -ffp-contract=off the same arithmetic on every processor
#   -fsanitize        turns common mistakes into calls that the player answers with a message;
#                     plain `bounds` would miss an array at the end of a struct
#   -w                warnings are Palanca's own, and the compiler's would bury its errors
#   column-unit       errors are placed by the byte, whatever tabs and accents come before
#   -gno-…            a fault needs only its line: that and -fno-var-tracking save a sixth of a build
#   -fno-tree-ccp…    these four passes take a twentieth of a build, and the games play no faster
#   -fno-plt…         a game calls its own functions, and the API's, without a detour
#   -fno-delete-null… a write through a null pointer stays, and so stops the game
#   -fno-lifetime-dse what a constructor leaves unset keeps the zero that it had
#   -gstatement-…     an endless loop that the compiler has emptied keeps its own line
#   -O0               clang's -Og would empty an endless loop, and lose its line
#   -pipe             not on Windows, where it doubles a build under Wine
#   -Bsymbolic        a learner's global named like one of libc's stays the learner's
#   --wrap            a game's memory is the player's to copy: see core/runtime/player/Allocation.cpp
#   -nodefaultlibs    the player has them loaded already, and linking is quicker
# Variables with no first value start at zero by a flag that depends on the compiler's version, which
# Toolchain.cpp adds. The games that ship give each of theirs a value.
set(PALANCA_GAME_COMPILE_FLAGS "-std=c++20 -Og -g1 -gdwarf-4 -fPIC -ffp-contract=off -w \
-Wno-narrowing -fno-delete-null-pointer-checks \
-D_GLIBCXX_ASSERTIONS -fsanitize=integer-divide-by-zero,float-divide-by-zero,return")
set(PALANCA_GAME_GCC_FLAGS "-fsanitize=bounds-strict -fno-gnu-unique -fmax-errors=10 \
-fdiagnostics-column-unit=byte -fno-var-tracking -gno-column-info -gno-variable-location-views \
-gno-inline-points -gstatement-frontiers -fno-lifetime-dse \
-fno-forward-propagate -fno-cprop-registers \
-fno-tree-ccp -fno-guess-branch-probability -fno-semantic-interposition -fno-plt")
set(PALANCA_GAME_CLANG_FLAGS "-O0 -fsanitize=array-bounds -ferror-limit=10 -fno-finite-loops")
set(wrapped "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=strdup,--wrap=strndup \
-Wl,--wrap=aligned_alloc,--wrap=__cxa_guard_acquire,--wrap=__cxa_guard_release \
-Wl,--wrap=__cxa_atexit,--wrap=__cxa_thread_atexit")
set(PALANCA_GAME_LINK_FLAGS "-pipe -shared -Wl,-Bsymbolic -nodefaultlibs -lc -lgcc ${wrapped}")
# For Windows, with share/palanca/windows among the folders of headers and of libraries.
#   _USE_MATH_DEFINES M_PI is there, as on Linux
#   -fplt             without it MinGW calls address 0
#   -fno-ms-extens…   a function with no result type is a mistake, as on Linux
#   --image-base=0    an address is its distance from the library's start, as on Linux
#   --no-demangle     a name that is missing can be left for the player to report, as on Linux
set(PALANCA_WINDOWS_COMPILE_FLAGS "-D_USE_MATH_DEFINES -fplt -fno-ms-extensions")
set(PALANCA_WINDOWS_LINK_FLAGS "-shared -nostdlib -Wl,-T,game.ld,--image-base=0,--export-all-symbols \
-Wl,--disable-auto-image-base,--no-insert-timestamp,--no-demangle \
-lpalanca-player -lmsvcrt -lkernel32 -lgcc ${wrapped}")
# Nobody waits for the builds that ship, so g++ may take its time over them. Loops and callers stay,
# so that a value far outside its slider's range still fails at its line. The higher limits inline
# the rules that a game calls for each of its things, even one that holds a Text of 2 KB.
set(PALANCA_SHIPPED_GCC_FLAGS "-O3 -finline-limit=600 --param=large-stack-frame=65536 \
-fforward-propagate -fcprop-registers -ftree-ccp -fguess-branch-probability -fno-finite-loops \
-fno-optimize-sibling-calls")
# A traced build adds these, and has hooks put into its assembly: see core/syntax/trace/Hooks.h.
#   -O0               each variable has a fixed place in its function's frame
#   -mno-red-zone     a function that calls nothing else can call the hook
#   -gcolumn-info     tells apart the statements of one line
set(traced "-S -O0 -g2 -gcolumn-info -mno-red-zone -fno-omit-frame-pointer")
set(PALANCA_TRACED_GCC_FLAGS "${traced} -gno-statement-frontiers")
set(PALANCA_TRACED_CLANG_FLAGS "${traced} -fstandalone-debug -fno-verbose-asm")

# The same, for the games that this build makes.
separate_arguments(PALANCA_LINK_GAME UNIX_COMMAND "${PALANCA_GAME_LINK_FLAGS}")
if(WIN32)
    separate_arguments(PALANCA_LINK_GAME UNIX_COMMAND "${PALANCA_WINDOWS_LINK_FLAGS}")
    list(PREPEND PALANCA_LINK_GAME -L${PALANCA_SHARE}/windows)
    set(PALANCA_FOR_THIS_SYSTEM ${PALANCA_WINDOWS_COMPILE_FLAGS})
    set(PALANCA_LINKED_WITH palanca-player)
endif()

# Copies files into share/palanca, and appends the copies to the list `outputs`.
function(palanca_share from to)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${from} ${ARGN})
    foreach(file IN LISTS files)
        add_custom_command(OUTPUT ${PALANCA_SHARE}/${to}/${file}
            COMMAND ${CMAKE_COMMAND} -E copy ${from}/${file} ${PALANCA_SHARE}/${to}/${file}
            DEPENDS ${from}/${file} COMMENT "Copying ${to}/${file}" VERBATIM)
        list(APPEND outputs ${PALANCA_SHARE}/${to}/${file})
    endforeach()
    set(outputs ${outputs} PARENT_SCOPE)
endfunction()

# Builds a game.cpp, a bot.cpp or a checks.cpp as built/ID.so, and appends that to the list `outputs`,
# with built/ID.cpp: the text that it was built from, by which the program finds it.
function(palanca_shipped_library source id)
    set(extra "${PALANCA_GAME_GCC_FLAGS} ${PALANCA_SHIPPED_GCC_FLAGS}")
    if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
        set(extra "${PALANCA_GAME_CLANG_FLAGS} -Og -fno-inline -fno-optimize-sibling-calls")
    endif()
    separate_arguments(compile UNIX_COMMAND "${PALANCA_GAME_COMPILE_FLAGS} ${extra} ${PALANCA_FOR_THIS_SYSTEM}")
    file(GLOB_RECURSE api ${PROJECT_SOURCE_DIR}/core/runtime/api/*.h)
    set(built ${PALANCA_SHARE}/built/${id})
    add_custom_command(OUTPUT ${built}.cpp ${built}.so
        COMMAND ${CMAKE_COMMAND} -E make_directory ${PALANCA_SHARE}/built
        COMMAND palanca-live-copy ${source} ${built}.cpp
        COMMAND ${CMAKE_CXX_COMPILER} ${compile} -isystem ${PROJECT_SOURCE_DIR}/core/runtime/api
                -c ${built}.cpp -o ${id}.o
        COMMAND ${CMAKE_CXX_COMPILER} ${id}.o -o ${built}.so ${PALANCA_LINK_GAME}
        DEPENDS palanca-live-copy ${PALANCA_LINKED_WITH} ${source} ${api}
        COMMENT "Building ${id}" VERBATIM)

    # Never linked: it puts the game under the project's warnings and clang-tidy. SCREEN can look
    # unused, since only the glue of a real build reads it.
    add_library(game_${id} OBJECT ${source})
    target_link_libraries(game_${id} PRIVATE palanca_api)
    target_compile_options(game_${id} PRIVATE -Wno-narrowing -Wno-unused-const-variable -O0)
    set_target_properties(game_${id} PROPERTIES UNITY_BUILD OFF)
    set(outputs ${outputs} ${built}.cpp ${built}.so PARENT_SCOPE)
endfunction()

# Builds built/ID.cpp again, as built/ID-traced.so, and appends that to the list `outputs`.
function(palanca_traced_library id)
    if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        return()
    endif()
    set(extra "${PALANCA_GAME_GCC_FLAGS} ${PALANCA_TRACED_GCC_FLAGS}")
    if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
        set(extra "${PALANCA_GAME_CLANG_FLAGS} ${PALANCA_TRACED_CLANG_FLAGS}")
    endif()
    separate_arguments(compile UNIX_COMMAND "${PALANCA_GAME_COMPILE_FLAGS} ${extra} ${PALANCA_FOR_THIS_SYSTEM}")
    set(built ${PALANCA_SHARE}/built/${id})
    add_custom_command(OUTPUT ${built}-traced.so
        COMMAND ${CMAKE_CXX_COMPILER} ${compile} -isystem ${PROJECT_SOURCE_DIR}/core/runtime/api
                ${built}.cpp -o ${id}.s
        COMMAND palanca-live-copy --hooks ${built}.cpp ${id}.s ${id}-hooked.s
        COMMAND ${CMAKE_CXX_COMPILER} ${id}-hooked.s -o ${built}-traced.so ${PALANCA_LINK_GAME}
        DEPENDS palanca-live-copy ${PALANCA_LINKED_WITH} ${built}.cpp
        COMMENT "Building ${id}, traced" VERBATIM)
    set(outputs ${outputs} ${built}-traced.so PARENT_SCOPE)
endfunction()

# Ships a game, its bot and its checks built, so that playing, tuning and playtests need no compiler.
function(palanca_stock_game folder)
    cmake_path(GET folder FILENAME id)
    palanca_shipped_library(${folder}/game.cpp ${id})
    palanca_traced_library(${id})
    palanca_web_library(${id})
    foreach(role IN ITEMS bot checks)
        if(EXISTS ${folder}/${role}.cpp) # palanca_share's glob notices a new one
            palanca_shipped_library(${folder}/${role}.cpp ${id}-${role})
        endif()
    endforeach()
    palanca_share(${folder} games/${id} ${folder}/*)
    set(outputs ${outputs} PARENT_SCOPE)
endfunction()

# Ships a course with its first chapter built, so that it opens at once. The others are built when
# they are opened, as the learner's own code has to be anyway.
function(palanca_stock_course folder)
    cmake_path(GET folder FILENAME id)
    file(READ ${folder}/course.json manifest)
    string(JSON first GET "${manifest}" chapters 0)
    palanca_shipped_library(${folder}/${first}/game.cpp ${id}-${first})
    palanca_traced_library(${id}-${first})
    palanca_share(${folder} games/${id} ${folder}/*)
    set(outputs ${outputs} PARENT_SCOPE)
endfunction()
