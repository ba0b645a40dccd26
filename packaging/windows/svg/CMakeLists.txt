# Qt SVG's own build files accept only their own version of Qt, though its code does well with 6.4.
cmake_minimum_required(VERSION 3.25)
project(Svg CXX)
find_package(Qt6 REQUIRED COMPONENTS Gui)
set(CMAKE_AUTOMOC ON)
set(CMAKE_SHARED_LIBRARY_PREFIX "")
set(CMAKE_SHARED_MODULE_PREFIX "")

set(headers ${PROJECT_BINARY_DIR}/include/QtSvg)
file(GLOB own ${SOURCE}/src/svg/*.h)
file(COPY ${own} DESTINATION ${headers})
file(WRITE ${headers}/qtsvgexports.h "#define Q_SVG_EXPORT\n")
file(WRITE ${headers}/QSvgRenderer "#include \"qsvgrenderer.h\"\n")
file(CREATE_LINK ${SOURCE}/src/svg ${PROJECT_BINARY_DIR}/include/private SYMBOLIC)
include_directories(${PROJECT_BINARY_DIR}/include ${SOURCE}/src/svg)
add_compile_definitions(QT_NO_COMPRESS)

file(GLOB sources ${SOURCE}/src/svg/*.cpp)
list(FILTER sources EXCLUDE REGEX "generator|debug|visitor")
add_library(Qt6Svg SHARED ${sources})
target_link_libraries(Qt6Svg PUBLIC Qt6::GuiPrivate)
target_link_options(Qt6Svg PRIVATE LINKER:--export-all-symbols)

# The style sheet names an SVG as an image.
file(GLOB sources ${SOURCE}/src/plugins/imageformats/svg/*.cpp)
add_library(qsvg MODULE ${sources})
target_link_libraries(qsvg PRIVATE Qt6Svg)
target_compile_definitions(qsvg PRIVATE QT_PLUGIN)

install(TARGETS Qt6Svg)
install(TARGETS qsvg DESTINATION plugins/imageformats)
install(DIRECTORY ${headers} DESTINATION include)
