cmake_minimum_required(VERSION 3.25)
project(cmake_user LANGUAGES CXX)

add_subdirectory(../../.. hitmiss)
add_executable(cmake_user main.cpp)
target_link_libraries(cmake_user PRIVATE hitmiss::core)
