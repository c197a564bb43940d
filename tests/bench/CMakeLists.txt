add_executable(simgrid-peer simgrid/peer.cpp)
target_link_libraries(simgrid-peer PRIVATE railyard_options simgrid)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(railyard-bench ${sources})
target_link_libraries(railyard-bench PRIVATE railyard_views)
target_compile_definitions(railyard-bench PRIVATE RAILYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_dependencies(railyard-bench railyard-cli simgrid-peer)
