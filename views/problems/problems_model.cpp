#include "views/problems/problems_model.h"

#include "views/common/theme.h"
#include "views/common/widgets.h"

namespace railyard {

void ProblemsModel::setAnalysis(AnalysisPtr analysis)
{
    const bool isSame = m_analysis && m_analysis->findings() == analysis->findings();
    if (!isSame)
        beginResetModel();
    m_analysis = std::move(analysis);
    if (isSame)
        return;
    m_groups = groupFindings(m_analysis->findings());
    endResetModel();
}

std::span<const int> ProblemsModel::getFindingIndices(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return index.internalId() == 0 ? m_groups[index.row()]
                                   : std::span(m_groups[index.internalId() - 1]).subspan(index.row(), 1);
}

std::vector<Finding> ProblemsModel::getFindings(const QModelIndex &index) const
{
    std::vector<Finding> findings;
    for (const int findingIndex : getFindingIndices(index))
        findings.push_back(m_analysis->findings()[findingIndex]);
    return findings;
}

QModelIndex ProblemsModel::findIndex(const QString &key, bool asChild) const
{
    for (int group = 0; group < std::ssize(m_groups); ++group)
        for (int row = 0; row < std::ssize(m_groups[group]); ++row)
            if (m_analysis->findings()[m_groups[group][row]].key() == key)
                return asChild && m_groups[group].size() > 1 ? index(row, 0, index(group, 0)) : index(group, 0);
    return {};
}

QModelIndex ProblemsModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.isValid() ? quintptr(parent.row()) + 1 : 0)
                                         : QModelIndex();
}

QModelIndex ProblemsModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(int(child.internalId()) - 1, 0, quintptr(0));
}

int ProblemsModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return int(m_groups.size());
    const int count = int(getFindingIndices(parent).size());
    return parent.column() == 0 && count > 1 ? count : 0;
}

QVariant ProblemsModel::data(const QModelIndex &index, int role) const
{
    const std::span<const int> indices = getFindingIndices(index);
    if (indices.empty())
        return {};
    const Finding &finding = m_analysis->findings()[indices[0]];
    const bool isChild = index.internalId() != 0;
    if (role == Qt::DecorationRole && index.column() == Problem && !isChild)
        return finding.isOpen() ? loadThemedIcon(severityNames(finding.severity),
                                                 Theme::current().getSeverityColour(finding.severity))
                                : loadThemedIcon("check", Theme::current().mutedText);
    if (role == Qt::ForegroundRole && (!finding.isOpen() || index.column() == RuleName))
        return Theme::current().mutedText;
    if (role == Qt::ToolTipRole)
        return escapeToolTip(finding.message());
    if (role != Qt::DisplayRole || (isChild && index.column() != Problem))
        return {};
    if (index.column() == RuleName)
        return ruleNames(finding.rule);
    if (index.column() == Location || isChild)
        return indices.size() > 1 ? tr("%Ln occurrence(s)", nullptr, int(indices.size())) : finding.location;
    return finding.isOpen() ? finding.problem.text() : tr("Waived: %1").arg(finding.problem.text());
}

QVariant ProblemsModel::headerData(int section, Qt::Orientation, int role) const
{
    return role == Qt::DisplayRole ? QVariant(QStringList{tr("Problem"), tr("Location"), tr("Rule")}.value(section))
                                   : QVariant();
}

} // namespace railyard
