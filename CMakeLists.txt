cmake_minimum_required(VERSION 4.4)
project(Railyard VERSION 0.2.0 LANGUAGES CXX)

# Clang builds only the libFuzzer target, against the standard library of GCC 16.
option(RAILYARD_FUZZ "Build the libFuzzer target with Clang" OFF)
option(RAILYARD_STATIC_LIBSTDCXX "Link libstdc++ statically, so that the programs start on a stock Debian 12" ON)
if(NOT RAILYARD_FUZZ AND (NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16))
    message(FATAL_ERROR "Railyard requires GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CXX to the g++ of GCC 16.")
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Charts Test LinguistTools)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(QuaZip-Qt6 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(CGRAPH_LIBRARY cgraph REQUIRED)
find_library(QPDF_LIBRARY qpdf REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

# The compile and link options of every target.
add_library(railyard_options INTERFACE)
target_compile_features(railyard_options INTERFACE cxx_std_23)
target_compile_definitions(railyard_options INTERFACE
    QT_NO_KEYWORDS QT_NO_FOREACH RAILYARD_VERSION="${PROJECT_VERSION}")
# Designated initialisers omit the members that keep their defaults.
target_compile_options(railyard_options INTERFACE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
target_include_directories(railyard_options INTERFACE ${PROJECT_SOURCE_DIR})
target_link_options(railyard_options INTERFACE $<$<BOOL:${RAILYARD_STATIC_LIBSTDCXX}>:-static-libstdc++>)
if(RAILYARD_FUZZ)
    target_compile_options(railyard_options INTERFACE
        -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    target_link_options(railyard_options INTERFACE -fsanitize=address,undefined)
endif()

# Makes one unity source of each directory, so that a new file rebuilds only its own directory.
function(railyard_group_unity_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH directory)
        cmake_path(GET directory FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Adds a static library of every source file below the given directories.
function(railyard_add_library name)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE header_patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_patterns})
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${header_patterns})
    add_library(${name} STATIC ${sources})
    # The target all_verify_interface_header_sets compiles each header on its own.
    target_sources(${name} PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${headers})
    set_target_properties(${name} PROPERTIES VERIFY_INTERFACE_HEADER_SETS ON)
    target_link_libraries(${name} PUBLIC railyard_options)
    railyard_group_unity_sources(${name})
endfunction()

add_subdirectory(resources)
add_subdirectory(model)
add_subdirectory(sim)
add_subdirectory(views)
add_subdirectory(app)

add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests)
