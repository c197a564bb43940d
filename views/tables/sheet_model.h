#pragma once

#include "model/formats/sheet.h"

#include <QAbstractTableModel>
#include <QCache>

#include <memory>

namespace railyard {

/// A sheet with the indices of its filtered rows, in display order.
struct ArrangedSheet {
    std::shared_ptr<const Sheet> sheet;
    std::vector<int> rows;
};

/// Computes only the rows that a view requests.
class SheetModel final : public QAbstractTableModel {
public:
    void setSheet(ArrangedSheet arranged);
    const ArrangedSheet &arranged() const { return m_arranged; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static constexpr int cachedRows = 512;

    QVariant getAlignment(int column) const;

    ArrangedSheet m_arranged;
    mutable QCache<int, QStringList> m_texts{cachedRows};
};

} // namespace railyard
