file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.yaml *.svg *.railyard)
# A static library needs one source of its own; Qt hands the resources to whatever links it.
file(CONFIGURE OUTPUT resources.cpp CONTENT "")
add_library(railyard_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
set_target_properties(railyard_resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(railyard_resources PRIVATE Qt6::Core)
qt_add_resources(railyard_resources data PREFIX / FILES ${files})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(railyard_resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled})
    list(APPEND languages ${compiled})
endforeach()
qt_add_resources(railyard_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${languages})
