# Each prints its figures as JSON. report.py runs them beside their peers.
foreach(name course frames seek)
    add_executable(bench_${name} ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE queuelab_ui)
endforeach()
