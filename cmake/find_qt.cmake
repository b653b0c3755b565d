# Finds Qt Core. It comes before the other libraries, since a system whose Qt is too old lacks some of them too.
set(oldest_qt 6.4) # scripts/install-packages reads this line.
find_package(Qt6 ${oldest_qt} QUIET COMPONENTS Core)
if(NOT Qt6_DIR AND Qt6_CONSIDERED_VERSIONS)
    list(GET Qt6_CONSIDERED_VERSIONS 0 found_qt)
    message(FATAL_ERROR "QueueLab needs Qt ${oldest_qt} or newer, but this system has Qt ${found_qt}. Build it on Debian 12, "
                        "Ubuntu 24.04 or a later system, or install a newer Qt and set CMAKE_PREFIX_PATH to its folder.")
endif()
find_package(Qt6 ${oldest_qt} REQUIRED COMPONENTS Core)
