find_package(rapidcheck REQUIRED)

railyard_add_library(test_support support)
target_link_libraries(test_support PUBLIC railyard_model Qt6::Test rapidcheck)
target_precompile_headers(test_support PRIVATE <QTest> <expected> <map> <ranges> <set>)
target_compile_definitions(test_support PUBLIC
    RAILYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RAILYARD_BIN_DIR="${PROJECT_BINARY_DIR}/bin")
target_compile_options(test_support PUBLIC -O0) # Test code takes far longer to optimise than to run.

# Adds one program for a directory, because linking makes many test programs slow, and one CTest entry for each suite.
function(railyard_add_test_program directory)
    set(target test_${directory})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp)
    add_executable(${target} ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp ${sources})
    railyard_group_unity_sources(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE test_support ${ARGN})
    foreach(source IN LISTS sources)
        file(STRINGS ${source} suites REGEX "^const SuiteRegistration<")
        list(TRANSFORM suites REPLACE "^[^<]*<([A-Za-z0-9]+)>.*" "\\1")
        foreach(suite IN LISTS suites)
            add_test(NAME ${directory}.${suite} COMMAND ${target} ${suite})
        endforeach()
    endforeach()
endfunction()

railyard_add_test_program(model)
railyard_add_test_program(sim railyard_sim)
railyard_add_test_program(app)
railyard_add_test_program(views railyard_views)
foreach(target test_model test_sim test_app)
    target_precompile_headers(${target} REUSE_FROM test_support)
endforeach()
target_precompile_headers(test_views PRIVATE <QApplication> <QTest> <QWidget> <expected> <map> <ranges> <set>)
add_dependencies(test_app railyard-cli)

add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)

add_executable(make_examples EXCLUDE_FROM_ALL tools/make_examples.cpp)
set_target_properties(make_examples PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(make_examples PRIVATE railyard_model)
