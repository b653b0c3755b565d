cmake_minimum_required(VERSION 3.25)
project(Examples LANGUAGES CXX)

find_package(QueueLab 0.1 REQUIRED COMPONENTS core)

add_executable(echo echo.cpp)
target_link_libraries(echo PRIVATE QueueLab::pool)

add_executable(receipts receipts.cpp)
target_link_libraries(receipts PRIVATE QueueLab::core)
