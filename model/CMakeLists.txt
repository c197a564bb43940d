railyard_add_library(railyard_model .)
target_link_libraries(railyard_model
    PUBLIC Qt6::Core railyard_resources
    PRIVATE Boost::headers yaml-cpp QuaZip::QuaZip ZLIB::ZLIB ${CSV_LIBRARY} ${CGRAPH_LIBRARY}
        ${XLSXWRITER_LIBRARY})
target_precompile_headers(railyard_model PRIVATE
    <QCoreApplication> <QHash> <QString> <QStringList> <algorithm> <map> <memory> <ranges> <set> <expected>)
