cmake_minimum_required(VERSION 3.16)
project(SelfGame LANGUAGES CXX)

find_package(Ringside 0.1 REQUIRED)
add_executable(self_game self_game.cpp)
target_link_libraries(self_game PRIVATE Ringside::Engine)
add_executable(last_position last_position.cpp)
target_link_libraries(last_position PRIVATE Ringside::Records)
