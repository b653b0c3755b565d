# The pool, the model and the engines need the standard library alone.
queuelab_library(queuelab_pool pool)
target_sources(queuelab_pool PRIVATE os/poller.cpp os/sockets.cpp)
target_link_libraries(queuelab_pool PUBLIC Threads::Threads $<$<PLATFORM_ID:Windows>:ws2_32>)

queuelab_library(queuelab_model model run live engine)
target_sources(queuelab_model PRIVATE os/job_object.cpp os/stop_signal.cpp os/storage.cpp os/terminal.cpp os/this_thread.cpp)
target_link_libraries(queuelab_model PUBLIC queuelab_pool)
# A step crosses several of these files, and is much faster when they compile as one.
set_target_properties(queuelab_model PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(WIN32) # The macros of windows.h must reach no other file.
    file(GLOB system_sources os/*.cpp)
    set_source_files_properties(${system_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
if(QUEUELAB_MODEL_ONLY)
    add_executable(echo ${PROJECT_SOURCE_DIR}/docs/example/echo.cpp)
    target_link_libraries(echo PRIVATE queuelab_pool)
    return()
endif()

queuelab_library(queuelab_core files lab lab/promises course course/exercises course/puzzles authoring redis redis/stand_in redis/servers)
target_sources(queuelab_core PRIVATE os/child_process.cpp)
qt_add_resources(queuelab_core redis PREFIX / FILES redis/common.lua redis/claim.lua redis/queue.lua OUTPUT_TARGETS redis_resources)
file(GLOB lab_runtime CONFIGURE_DEPENDS lab/python_launcher.py lab/queuelab/*.py)
qt_add_resources(queuelab_core lab PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${lab_runtime} OUTPUT_TARGETS lab_resources)
set_target_properties(queuelab_core PROPERTIES AUTOMOC ON)
target_link_libraries(queuelab_core PUBLIC queuelab_model Qt6::Core PRIVATE tomlplusplus::tomlplusplus PkgConfig::hiredis PkgConfig::lua)

# Only the app uses these two, so a program on the library needs none of their dependencies.
queuelab_library(queuelab_teaching teaching)
target_link_libraries(queuelab_teaching PUBLIC queuelab_core PRIVATE PkgConfig::libzip ${csv_library})
target_include_directories(queuelab_teaching SYSTEM PRIVATE ${csv_headers})
queuelab_library(queuelab_classroom classroom)
target_link_libraries(queuelab_classroom PUBLIC queuelab_core PRIVATE PkgConfig::microhttpd)
file(GLOB page CONFIGURE_DEPENDS classroom/page/*.html classroom/page/*.css classroom/page/*.js)
qt_add_resources(queuelab_classroom page PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${page})

# The CMake package. docs/library.md shows its use.
foreach(part pool model core)
    add_library(QueueLab::${part} ALIAS queuelab_${part})
    set_target_properties(queuelab_${part} PROPERTIES EXPORT_NAME ${part})
    target_compile_features(queuelab_${part} PUBLIC cxx_std_20)
endforeach()
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/QueueLab)
install(TARGETS queuelab_pool queuelab_model EXPORT QueueLabModel COMPONENT library)
install(TARGETS queuelab_core ${redis_resources} ${lab_resources} EXPORT QueueLabCore COMPONENT library
        OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT library)
foreach(part Model Core)
    install(EXPORT QueueLab${part} NAMESPACE QueueLab:: DESTINATION ${package_folder} COMPONENT library)
endforeach()
install(DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} DESTINATION include/queuelab COMPONENT library FILES_MATCHING PATTERN "*.h")
include(CMakePackageConfigHelpers)
write_basic_package_version_file(QueueLabConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES QueueLabConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/QueueLabConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)
