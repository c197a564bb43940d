railyard_add_library(railyard_views .)
set_target_properties(railyard_views PROPERTIES AUTOMOC ON)
target_link_libraries(railyard_views PUBLIC railyard_sim Qt6::Widgets PRIVATE Qt6::Svg Qt6::Charts
    ${QPDF_LIBRARY})
target_precompile_headers(railyard_views PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout> <QLabel> <QPainter> <QPushButton> <QTreeView>
    <QtEvents> <algorithm> <map> <memory> <ranges> <set> <expected>)
