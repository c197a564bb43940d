#include "views/palette/palette.h"

#include "model/catalog/part_summary.h"
#include "model/plan/labels.h"
#include "views/common/document.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace railyard {
namespace {

enum PaletteRole { IdRole = Qt::UserRole, TierRole, DetailRole };

PaletteItem toPaletteItem(const QTreeWidgetItem &row)
{
    return {row.data(0, IdRole).toString(), Tier(row.data(0, TierRole).toInt())};
}

class PaletteTree final : public QTreeWidget {
protected:
    QMimeData *mimeData(const QList<QTreeWidgetItem *> &rows) const override
    {
        return toPaletteItem(*rows.front()).toMime();
    }
};

/// Draws a part in two lines: its name and its description.
class PaletteDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {100, index.parent().isValid() ? 2 * option.fontMetrics.height() + 6 : option.fontMetrics.height() + 12};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (!index.parent().isValid())
            return QStyledItemDelegate::paint(painter, option, index);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (isSelected)
            painter->fillRect(option.rect, option.palette.highlight());
        QRect line = option.rect.adjusted(6, 3, -4, -option.rect.height() / 2);
        for (const int role : {int(Qt::DisplayRole), int(DetailRole)}) {
            painter->setPen(option.palette.color(isSelected           ? QPalette::HighlightedText
                                                 : role == DetailRole ? QPalette::PlaceholderText
                                                                      : QPalette::Text));
            painter->setFont(option.font);
            painter->drawText(line, Qt::AlignVCenter,
                              option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        }
    }
};

/// Breakout cables differ in their legs, which come last in their names.
QString formatPartDetail(const Part &part)
{
    const bool isSplitter = part.kind == PartKind::Cable && static_cast<const CablePart &>(part).isSplitter();
    const QString legs = part.name.section(" to ", 1);
    return isSplitter && !legs.isEmpty() ? Tr::tr("To %1").arg(legs) : part.name;
}

void addPaletteRow(QTreeWidgetItem *section, const Part &part, Tier tier)
{
    const bool usesPartNumber = part.kind == PartKind::Cable || part.kind == PartKind::Module;
    const QString specification = part.name.section(", ", 1);
    auto *row = new QTreeWidgetItem(section, {usesPartNumber ? part.id : getModelName(part)});
    row->setData(0, IdRole, part.id);
    row->setData(0, TierRole, int(tier));
    row->setData(0, DetailRole,
                 usesPartNumber            ? formatPartDetail(part)
                 : specification.isEmpty() ? part.id
                                           : specification);
    row->setToolTip(0, escapeToolTip(describePart(part)));
}

} // namespace

Palette::Palette(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_search(new QLineEdit), m_tree(new PaletteTree)
{
    m_search->setPlaceholderText(tr("Search parts"));
    m_search->setAccessibleName(tr("Search parts"));
    m_search->setClearButtonEnabled(true);
    m_tree->setAccessibleName(tr("Parts"));
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setIndentation(14);
    m_tree->setDragEnabled(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->setItemDelegate(new PaletteDelegate(m_tree));

    auto *searchRow = new QHBoxLayout;
    searchRow->setContentsMargins(6, 6, 6, 6);
    searchRow->addWidget(m_search);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(searchRow);
    layout->addWidget(m_tree);

    connect(m_search, &QLineEdit::textChanged, this, &Palette::applyFilter);
    connect(&document, &Document::libraryChanged, this, &Palette::populateTree);
    connect(m_tree, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem *row) { row->setExpanded(!row->isExpanded()); });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *row) {
        if (row->parent())
            Q_EMIT partActivated(toPaletteItem(*row));
    });
    populateTree();
}

void Palette::populateTree()
{
    m_tree->clear();
    const auto addSection = [&](const QString &title, const QString &icon, PartKind kind, Tier tier = Tier::Leaf) {
        auto *section = new QTreeWidgetItem(m_tree, {title});
        section->setIcon(0, loadThemedIcon(icon));
        section->setFlags(Qt::ItemIsEnabled);
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        section->setFont(0, bold);
        if (kind == PartKind::Cable) {
            auto *automatic = new QTreeWidgetItem(section, {tr("Automatic cable")});
            automatic->setData(0, DetailRole, tr("Railyard selects ports and parts"));
        }
        for (const PartPtr &part : m_document.library().parts())
            if (part->kind == kind)
                addPaletteRow(section, *part, tier);
    };
    addSection(tr("GPU servers"), "server", PartKind::Server);
    addSection(tr("Leaves"), "switch", PartKind::Switch);
    addSection(tr("Spines"), "spine", PartKind::Switch, Tier::Spine);
    addSection(tr("Patch panels"), "panel", PartKind::Panel);
    addSection(tr("Cables"), "cable", PartKind::Cable);
    addSection(tr("Transceivers"), "module", PartKind::Module);
    addSection(tr("NICs"), "adapter", PartKind::Adapter);
    applyFilter();
}

void Palette::applyFilter()
{
    const QStringList tokens = m_search->text().split(' ', Qt::SkipEmptyParts);
    for (int top = 0; top < m_tree->topLevelItemCount(); ++top) {
        QTreeWidgetItem *section = m_tree->topLevelItem(top);
        bool hasMatch = false;
        for (int index = 0; index < section->childCount(); ++index) {
            QTreeWidgetItem *row = section->child(index);
            const PaletteItem item = toPaletteItem(*row);
            const PartPtr part = m_document.library().find(item.partId);
            const QString kind = section->text(0) + ' ' + row->text(0) + ' ' +
                                 (part && part->kind == PartKind::Switch ? tierNames(item.tier) : QString());
            const bool isMatch = std::ranges::all_of(tokens, [&](const QString &token) {
                return kind.contains(token, Qt::CaseInsensitive) || (part && matchesQuery(*part, token));
            });
            row->setHidden(!isMatch);
            hasMatch |= isMatch;
        }
        section->setHidden(!hasMatch);
        section->setExpanded(!tokens.isEmpty());
    }
}

} // namespace railyard
