find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
set(PALANCA_SANITIZED_LAYERS OFF)

palanca_sources(sources kit)
palanca_layer(kit SOURCES ${sources} OVER studio
    PUBLIC ${QSCINTILLA_LIBRARY} Qt6::Widgets PRIVATE Qt6::OpenGL ${SVG_LIBRARY})
target_include_directories(palanca_kit SYSTEM PRIVATE ${SVG_INCLUDE_DIR})
target_include_directories(palanca_kit SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
file(GLOB_RECURSE look CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} kit/*.svg kit/*.qss)
qt_add_resources(palanca_kit look PREFIX / BASE kit FILES ${look})

palanca_sources(sources panes)
palanca_layer(panes SOURCES ${sources} OVER kit)

palanca_sources(sources shell)
palanca_layer(shell SOURCES ${sources} OVER panes)
