find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

queuelab_library(test_support support)
target_link_libraries(test_support PUBLIC queuelab_core Qt6::Test rapidcheck)
target_compile_definitions(test_support PUBLIC QUEUELAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for some folders of tests, which is quicker to build than one a file.
# CTest runs it once for each *_test.cpp.
function(queuelab_tests label main)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${label}_tests ${main} ${sources})
    set_target_properties(${label}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${label}_tests PRIVATE test_support)
    # The tests spend their time in the product, so optimising them only slows the build.
    target_compile_options(${label}_tests PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O0>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${name} COMMAND ${label}_tests ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${label})
    endforeach()
endfunction()

queuelab_tests(engine core/main.cpp core/engine)
queuelab_tests(core core/main.cpp core/pool core/model core/files)
