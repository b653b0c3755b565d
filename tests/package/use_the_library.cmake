# Installs the library, builds the examples against it as a student would, and checks what they do.
set(folder ${BUILD}/package-test)
file(REMOVE_RECURSE ${folder})
macro(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output ECHO_OUTPUT_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
endmacro()
run(${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${folder}/prefix)
run(${CMAKE_COMMAND} -S ${SOURCE}/docs/example -B ${folder}/build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
    -DQueueLab_ROOT=${folder}/prefix -DCMAKE_PREFIX_PATH=${PREFIX_PATH})
run(${CMAKE_COMMAND} --build ${folder}/build)
run(${folder}/build/receipts)

foreach(line "1 prints order 7001" "2 prints order 7002" "3 prints order 7003" "order 7004" "order 7005" "order 7006" "6 receipts")
    string(FIND "${output}" "${line}\n" place)
    if(place EQUAL -1)
        message(FATAL_ERROR "The example did not print: ${line}")
    endif()
endforeach()

if(UNIX)
    run(bash ${CMAKE_CURRENT_LIST_DIR}/talk_to_echo.sh ${folder}/build/echo)
endif()
