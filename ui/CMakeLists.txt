# Each layer ends in a part-filled batch. Larger ones keep down how often Qt's headers are parsed.
if(CMAKE_UNITY_BUILD_BATCH_SIZE)
    math(EXPR CMAKE_UNITY_BUILD_BATCH_SIZE "${CMAKE_UNITY_BUILD_BATCH_SIZE} * 3 / 2")
endif()

# A static library of some folders, on top of the layer before it.
macro(queuelab_layer name)
    queuelab_library(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    target_link_libraries(${name} PUBLIC ${layer_below})
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${name} PRIVATE <QPainter> <QPushButton> <QLabel> <QBoxLayout> <QTimer> <deque> <mutex>)
    endif()
    set(layer_below ${name})
    list(APPEND folders ${ARGN})
endmacro()

# From the bottom up. A file may include from core/, its own folder, and the folders that are named before it.
set(layer_below queuelab_teaching Qt6::Widgets)
queuelab_layer(queuelab_ui_base events theme text widgets code preferences)
queuelab_layer(queuelab_ui_drawing stage chart documents)
queuelab_layer(queuelab_ui_playground runs dialogs threads redis panels)
queuelab_layer(queuelab_ui course classroom teach window)
target_link_libraries(queuelab_ui PUBLIC queuelab_classroom PRIVATE Qt6::Network PkgConfig::qrencode)
target_link_libraries(queuelab_ui_base PRIVATE PkgConfig::md4c)
target_link_libraries(queuelab_ui_drawing PRIVATE Qt6::Charts $<TARGET_NAME_IF_EXISTS:Qt6::Svg> PkgConfig::xlsxwriter)

# All layers share one include root, so the compiler would not notice.
list(JOIN folders "," folders)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_custom_command(OUTPUT includes.checked DEPENDS ${sources} check_includes.cmake COMMENT "Checking the layers of ui/" VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -DFOLDERS=${folders} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked)
target_sources(queuelab_ui PRIVATE includes.checked)

qt_add_resources(queuelab_ui_base theme PREFIX /theme BASE theme FILES theme/style.qss theme/down.png theme/check.png theme/dot.png)
qt_add_resources(queuelab_ui_playground pool BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${PROJECT_SOURCE_DIR}/core/pool/thread_pool.h)
file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*)
qt_add_resources(queuelab_ui_playground lessons BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${lessons})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/pictures/*.png)
qt_add_resources(queuelab_ui_playground manual BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${manual})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(queuelab_ui_base translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /i18n FILES ${compiled_translations})
