# Where Qt 6.2 is the only package, both CMake and scripts/install-packages must complain about that.
function(require_complaint complaint)
    if(NOT complaint MATCHES "needs Qt 6\\.4 or newer, but this system has Qt 6\\.2\\.4\\.")
        message(FATAL_ERROR "The complaint was: ${complaint}")
    endif()
endfunction()

set(folder ${BUILD}/old-qt-test)
file(REMOVE_RECURSE ${folder})
file(WRITE ${folder}/root/lib/cmake/Qt6/Qt6Config.cmake "")
file(WRITE ${folder}/root/lib/cmake/Qt6/Qt6ConfigVersion.cmake "set(PACKAGE_VERSION 6.2.4)")
execute_process(COMMAND ${CMAKE_COMMAND} -S ${SOURCE} -B ${folder}/build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
                        -DCMAKE_FIND_ROOT_PATH=${folder}/root -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY -DCMAKE_PREFIX_PATH=/
                OUTPUT_QUIET ERROR_VARIABLE complaint)
require_complaint("${complaint}")

find_program(dpkg dpkg)
if(dpkg)
    file(WRITE ${folder}/bin/dpkg-query "#!/bin/sh\necho 6.2.4+dfsg-2ubuntu1\n")
    foreach(program apt-get sudo)
        file(WRITE ${folder}/bin/${program} "#!/bin/sh\nexit 1\n")
    endforeach()
    file(CHMOD_RECURSE ${folder}/bin PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env --unset=CMAKE_PREFIX_PATH "PATH=${folder}/bin:$ENV{PATH}"
                            ${SOURCE}/scripts/install-packages app ERROR_VARIABLE complaint)
    require_complaint("${complaint}")
endif()
