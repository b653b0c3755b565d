cmake_minimum_required(VERSION 3.25)
project(Receipts LANGUAGES CXX)

find_package(QueueLab 0.1 REQUIRED COMPONENTS core)
add_executable(receipts receipts.cpp)
target_link_libraries(receipts PRIVATE QueueLab::core)
