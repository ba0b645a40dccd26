find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

palanca_sources(sources .)
add_library(palanca_ui STATIC ${sources})
palanca_qt_target(palanca_ui)
target_include_directories(palanca_ui PUBLIC .)
target_include_directories(palanca_ui SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
target_link_libraries(palanca_ui
    PUBLIC palanca_core Qt6::Widgets ${QSCINTILLA_LIBRARY}
    PRIVATE Qt6::Charts Qt6::OpenGL Qt6::Svg)

file(GLOB_RECURSE look CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} look/*.svg look/*.qss)
qt_add_resources(palanca_ui look PREFIX / FILES ${look})
