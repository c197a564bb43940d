railyard_add_library(railyard_sim .)
target_link_libraries(railyard_sim PUBLIC railyard_model)
target_precompile_headers(railyard_sim PRIVATE
    <QCoreApplication> <QStringList> <algorithm> <functional> <map> <memory> <queue> <ranges> <set> <expected>)
