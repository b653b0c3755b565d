file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(queuelab ${sources})
target_link_libraries(queuelab PRIVATE queuelab_ui CLI11::CLI11)
target_compile_definitions(queuelab PRIVATE QUEUELAB_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and CLI11 takes long to optimise.
target_compile_options(queuelab PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
