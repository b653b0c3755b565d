find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

queuelab_library(test_support support)
target_link_libraries(test_support PUBLIC queuelab_teaching Qt6::Test rapidcheck)
if(WIN32) # The macros of windows.h must reach no other file.
    set_source_files_properties(support/processes.cpp support/servers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC) # Its QTRY macros narrow a number.
    target_compile_options(test_support INTERFACE -Wno-conversion)
endif()
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(drive Z:) # Where Wine shows this computer's files.
endif()
target_compile_definitions(test_support PUBLIC QUEUELAB_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")

# What moc generates for the tests, without which clang-tidy cannot read them.
add_custom_target(test_mocs)

# One program for some folders of tests, which is quicker to build than one a file.
# CTest runs it once for each *_test.cpp.
function(queuelab_tests label main)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${label}_tests ${main} ${sources})
    set_target_properties(${label}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${label}_tests PRIVATE test_support)
    add_dependencies(test_mocs ${label}_tests_autogen)
    set_target_properties(${label}_tests PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
    # The tests spend their time in the product, so optimising them only slows the build.
    target_compile_options(${label}_tests PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O0>)
    target_compile_options(${label}_tests PRIVATE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${name} COMMAND ${label}_tests ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${label})
    endforeach()
endfunction()

queuelab_tests(engine core/main.cpp core/pool core/engine core/redis)
if(NOT WIN32) # There, they have only the stand-in anyway.
    foreach(name queue_test claims_test console_test both_queues_test)
        add_test(NAME ${name}_on_the_stand_in COMMAND engine_tests ${name})
        set_tests_properties(${name}_on_the_stand_in PROPERTIES LABELS engine ENVIRONMENT QUEUELAB_PRIVATE_REDIS=stand-in)
    endforeach()
endif()
target_sources(engine_tests PRIVATE core/spawn_under_tsan.cpp)
set_source_files_properties(core/spawn_under_tsan.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
queuelab_tests(core core/main.cpp core/model core/files core/course core/teaching core/classroom core/lab core/fuzz)
target_link_libraries(core_tests PRIVATE queuelab_classroom)
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize) # These spend their time in Python.
    queuelab_tests(verdict core/main.cpp core/verdicts)
    set_tests_properties(verdicts_test mutants_test PROPERTIES TIMEOUT 900 COST 100)
endif()

if(NOT QUEUELAB_CORE_ONLY)
    queuelab_tests(ui ui/main.cpp ui/driver ui/stage ui/chart ui/window ui/course ui/classroom ui/everyone ui/hard_use ui/invoices app released)
    target_link_libraries(ui_tests PRIVATE queuelab_ui Qt6::Network $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
    target_compile_definitions(ui_tests PRIVATE QUEUELAB_PROGRAM="${drive}$<TARGET_FILE:queuelab>")
    add_dependencies(ui_tests queuelab)
    set_tests_properties(whole_course_test PROPERTIES COST 50) # The long ones start first.
    if(UNIX)
        add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations --check)
        add_test(NAME old_qt COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DSOURCE=${PROJECT_SOURCE_DIR}
                 -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/package/refuse_old_qt.cmake)
    endif()
    if(WIN32)
        add_test(NAME window_program COMMAND queuelab_window screenshot -o window.png)
    endif()
    add_test(NAME lessons COMMAND queuelab check ${drive}${PROJECT_SOURCE_DIR}/lessons)
    if(NOT CMAKE_CXX_FLAGS MATCHES sanitize AND NOT CMAKE_CROSSCOMPILING)
        add_test(NAME library COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DSOURCE=${PROJECT_SOURCE_DIR}
                 -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DPREFIX_PATH=${CMAKE_PREFIX_PATH}
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/package/use_the_library.cmake)
    endif()
endif()

# The taxis' threads also run the few files of ui/ that make invoices.
if(QUEUELAB_CORE_ONLY AND CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    find_package(Qt6 REQUIRED COMPONENTS Widgets)
    queuelab_tests(invoice ui/main.cpp ui/invoices)
    file(GLOB invoice_sources ${PROJECT_SOURCE_DIR}/ui/documents/invoice*.cpp ${PROJECT_SOURCE_DIR}/ui/events/*
         ${PROJECT_SOURCE_DIR}/ui/theme/comfort.* ${PROJECT_SOURCE_DIR}/ui/theme/theme.*
         ${PROJECT_SOURCE_DIR}/ui/text/formats.* ${PROJECT_SOURCE_DIR}/ui/text/language.*
         ${PROJECT_SOURCE_DIR}/ui/widgets/screen_reader.*)
    target_sources(invoice_tests PRIVATE ${invoice_sources})
    target_link_libraries(invoice_tests PRIVATE Qt6::Widgets)
endif()

if(QUEUELAB_BENCHMARKS)
    add_subdirectory(bench)
endif()
