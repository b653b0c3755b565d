# The model, the pool and the engines need the standard library alone.
queuelab_library(queuelab_model model pool engine)
target_sources(queuelab_model PRIVATE os/this_thread.cpp)
target_link_libraries(queuelab_model PUBLIC Threads::Threads)
# A step crosses several of these files, and is much faster when they compile as one.
set_target_properties(queuelab_model PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

queuelab_library(queuelab_core files course redis)
target_sources(queuelab_core PRIVATE os/child_process.cpp os/sockets.cpp os/stop_signal.cpp)
qt_add_resources(queuelab_core redis PREFIX / FILES redis/queue.lua)
set_target_properties(queuelab_core PROPERTIES AUTOMOC ON)
target_link_libraries(queuelab_core PUBLIC queuelab_model Qt6::Core PRIVATE tomlplusplus::tomlplusplus PkgConfig::hiredis)
