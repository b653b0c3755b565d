# Configures the project where Qt 6.2 is the only package, and checks that the complaint is about that.
set(folder ${BUILD}/old-qt-test)
file(REMOVE_RECURSE ${folder})
file(WRITE ${folder}/root/lib/cmake/Qt6/Qt6Config.cmake "")
file(WRITE ${folder}/root/lib/cmake/Qt6/Qt6ConfigVersion.cmake "set(PACKAGE_VERSION 6.2.4)")
execute_process(COMMAND ${CMAKE_COMMAND} -S ${SOURCE} -B ${folder}/build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
                        -DCMAKE_FIND_ROOT_PATH=${folder}/root -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY -DCMAKE_PREFIX_PATH=/
                OUTPUT_QUIET ERROR_VARIABLE complaint)
if(NOT complaint MATCHES "needs Qt 6\\.4 or newer, but this system has Qt 6\\.2\\.4")
    message(FATAL_ERROR "The complaint was: ${complaint}")
endif()
