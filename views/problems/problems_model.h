#pragma once

#include "model/analysis/analysis.h"

#include <QAbstractItemModel>

namespace railyard {

/// One row for each kind of finding, which expands to its locations if there are several.
class ProblemsModel final : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Problem, Location, RuleName, ColumnCount };
    using QAbstractItemModel::QAbstractItemModel;

    void setAnalysis(AnalysisPtr analysis);
    /// Returns the findings of the row; for a group row, all in the group.
    std::vector<Finding> getFindings(const QModelIndex &index) const;
    QModelIndex findIndex(const QString &key, bool asChild) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::span<const int> getFindingIndices(const QModelIndex &index) const;

    AnalysisPtr m_analysis;
    std::vector<std::vector<int>> m_groups; ///< A child's internal id is its group plus one.
};

} // namespace railyard
