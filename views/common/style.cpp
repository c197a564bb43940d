#include "views/common/style.h"

#include <QApplication>
#include <QStyle>

namespace railyard {
namespace {

QPalette createPalette(const Theme &theme)
{
    QPalette palette(theme.surface, theme.window);
    for (const auto &[role, colour] : {std::pair{QPalette::Base, theme.surface},
                                       {QPalette::AlternateBase, theme.canvas},
                                       {QPalette::WindowText, theme.text},
                                       {QPalette::Text, theme.text},
                                       {QPalette::ButtonText, theme.text},
                                       {QPalette::ToolTipBase, theme.surface},
                                       {QPalette::ToolTipText, theme.text},
                                       {QPalette::PlaceholderText, theme.mutedText},
                                       {QPalette::Highlight, theme.accent},
                                       {QPalette::Link, theme.accent},
                                       {QPalette::HighlightedText, theme.isDark ? theme.canvas : theme.surface},
                                       {QPalette::Mid, theme.border}})
        palette.setColor(role, colour);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, theme.wire);
    return palette;
}

constexpr const char *styleSheet = R"(
QToolBar { border: 0; border-bottom: 1px solid %1; padding: 3px 6px; spacing: 2px; background: %2; }
QToolBar QToolButton { padding: 4px 6px; border: 0; border-radius: 5px; }
QToolBar QToolButton:hover { background: %1; }
QToolBar QToolButton:checked { background: %4; color: %5; }
QToolBar::separator { background: %1; width: 1px; margin: 5px 6px; }
QSplitter::handle { background: %1; }
QStatusBar { border-top: 1px solid %1; }
QStatusBar::item { border: 0; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QTreeView, QTableView, QListWidget { selection-background-color: %4; selection-color: %6; }
QTabWidget::pane { border: 0; border-top: 1px solid %1; }
QTabBar::tab { padding: 5px 14px; border: 0; border-bottom: 2px solid transparent; color: %3; }
QTabBar::tab:selected { border-bottom-color: %5; color: %6; }
QToolTip { border: 1px solid %1; background: %7; color: %6; padding: 3px; }
)";

} // namespace

void setApplicationFont(const QFont &font)
{
    QApplication::setFont(font);
    qApp->setStyleSheet(qApp->styleSheet());
}

void applyTheme(const Theme &theme)
{
    if (QApplication::style()->name() != "fusion" && qApp->styleSheet().isEmpty())
        QApplication::setStyle("fusion");
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    QApplication::setFont(font);
    QApplication::setPalette(createPalette(theme));
    const QColor tint = blendColours(theme.surface, theme.accent, 0.2F);
    qApp->setStyleSheet(QString(styleSheet)
                            .arg(theme.border.name(), theme.window.name(), theme.mutedText.name(), tint.name(),
                                 theme.accent.name(), theme.text.name(), theme.surface.name()));
}

} // namespace railyard
