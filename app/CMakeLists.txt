file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(railyard-cli ${cli_sources})
railyard_group_unity_sources(railyard-cli)
target_link_libraries(railyard-cli PRIVATE railyard_views)
target_precompile_headers(railyard-cli PRIVATE <QCommandLineParser> <QJsonArray> <QJsonObject> <map> <expected>)

add_executable(railyard gui/main.cpp)
target_link_libraries(railyard PRIVATE railyard_views)
