# Each prints its figures as JSON. report.py runs them beside their peers.
foreach(name classroom course frames hand_ins school_day seek sizes)
    add_executable(bench_${name} ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE queuelab_ui)
endforeach()
target_link_libraries(bench_classroom PRIVATE Qt6::Network)
target_sources(bench_sizes PRIVATE ../ui/driver/app_driver.cpp)
target_link_libraries(bench_sizes PRIVATE test_support)

find_library(ACE_LIBRARY ACE REQUIRED)
add_executable(bench_pool pool.cpp)
target_link_libraries(bench_pool PRIVATE queuelab_pool ${ACE_LIBRARY})
