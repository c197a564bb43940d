#include "views/tables/sheet_model.h"

#include <QTextDocument>

namespace railyard {

void SheetModel::setSheet(ArrangedSheet arranged)
{
    beginResetModel();
    m_arranged = std::move(arranged);
    m_texts.clear();
    endResetModel();
}

int SheetModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_arranged.rows.size());
}

int SheetModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() || !m_arranged.sheet ? 0 : int(m_arranged.sheet->columns().size());
}

QVariant SheetModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return getAlignment(index.column());
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    if (!m_texts.contains(index.row()))
        m_texts.insert(index.row(), new QStringList(m_arranged.sheet->formatRow(m_arranged.rows[index.row()])));
    const QString &text = m_texts[index.row()]->at(index.column());
    return role == Qt::ToolTipRole && !text.isEmpty() ? Qt::convertFromPlainText(text) : text;
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return getAlignment(section);
    return role == Qt::DisplayRole ? m_arranged.sheet->columns()[section].title : QVariant();
}

QVariant SheetModel::getAlignment(int column) const
{
    return int(Qt::AlignVCenter | (m_arranged.sheet->columns()[column].isNumeric ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace railyard
