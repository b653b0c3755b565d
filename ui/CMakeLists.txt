queuelab_library(queuelab_ui chart course dialogs documents panels redis stage teach text theme threads widgets runs window)
set_target_properties(queuelab_ui PROPERTIES AUTOMOC ON)
target_link_libraries(queuelab_ui PUBLIC queuelab_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg PkgConfig::xlsxwriter)
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(queuelab_ui PRIVATE <QPainter> <QPushButton> <QLabel> <QBoxLayout> <QTimer> <deque> <mutex>)
endif()

qt_add_resources(queuelab_ui theme PREFIX /theme BASE theme FILES theme/style.qss theme/down.svg theme/check.svg theme/dot.svg)
file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*)
qt_add_resources(queuelab_ui lessons BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${lessons})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(queuelab_ui translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /i18n FILES ${compiled_translations})
