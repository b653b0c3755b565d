cmake_minimum_required(VERSION 3.25)
project(QueueLab VERSION 0.1.0 LANGUAGES CXX)

option(QUEUELAB_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(QUEUELAB_BENCHMARKS "Build the benchmarks" OFF)
option(QUEUELAB_CORE_ONLY "Build only core/ and its tests" OFF)
option(QUEUELAB_MODEL_ONLY "Build only the pool, the model and the engines, which need no other library" OFF)
option(QUEUELAB_STRICT "Treat the compiler's warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
find_package(Threads REQUIRED)

# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, so it is told that it has read it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
if(MSVC)
    add_compile_options(/utf-8 /W4 /permissive- $<$<BOOL:${QUEUELAB_STRICT}>:/WX>)
else()
    # Fused multiply-add would make random draws differ between processors.
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
                        $<$<BOOL:${QUEUELAB_STRICT}>:-Werror>)
endif()
if(MINGW)
    add_link_options(LINKER:--stack,8388608) # As on Linux.
endif()

# A static library of all the sources in some folders.
function(queuelab_library name)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB files CONFIGURE_DEPENDS ${sources} ${headers})
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/queuelab>)
endfunction()

if(QUEUELAB_MODEL_ONLY)
    add_subdirectory(core)
    return()
endif()

include(cmake/find_qt.cmake)
find_package(PkgConfig REQUIRED)
pkg_check_modules(hiredis REQUIRED IMPORTED_TARGET hiredis)
pkg_search_module(lua REQUIRED IMPORTED_TARGET lua5.1 lua-5.1 lua51)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
if(MINGW) # There these are static libraries, which do not bring along what they need.
    target_link_libraries(PkgConfig::hiredis INTERFACE ws2_32)
    target_link_libraries(PkgConfig::microhttpd INTERFACE ws2_32)
    target_link_libraries(PkgConfig::libzip INTERFACE z)
endif()
find_library(csv_library csv REQUIRED)
find_path(csv_headers csv.h REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
if(NOT QUEUELAB_CORE_ONLY)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Network Charts LinguistTools)
    find_package(Qt6Svg QUIET) # Without it, pictures are exported as PDF.
    find_package(CLI11 2.1 REQUIRED)
    pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter zlib)
    pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
    pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c-html)
endif()

add_subdirectory(core)
if(NOT QUEUELAB_CORE_ONLY)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
if(QUEUELAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
