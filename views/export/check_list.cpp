#include "views/export/check_list.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QListWidget>

namespace railyard {

CheckList::CheckList(const QString &title, const QStringList &items, const std::function<bool(int)> &isChecked)
    : m_list(new QListWidget)
{
    auto *selectAllBox = new QCheckBox(title);
    selectAllBox->setToolTip(tr("Select all or none"));
    m_list->setAccessibleName(title);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->addItems(items);
    for (int row = 0; row < count(); ++row)
        m_list->item(row)->setCheckState(isChecked(row) ? Qt::Checked : Qt::Unchecked);
    const int rowHeight = std::max(m_list->sizeHintForRow(0), fontMetrics().height());
    m_list->setMinimumHeight(std::min(count(), 3) * rowHeight + 6);
    m_list->setMaximumHeight(count() * rowHeight + 6);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    const auto updateSelectAllBox = [this, selectAllBox] {
        selectAllBox->setCheckState(getIndices(false).empty()  ? Qt::Checked
                                    : getIndices(true).empty() ? Qt::Unchecked
                                                               : Qt::PartiallyChecked);
    };
    updateSelectAllBox();
    connect(m_list, &QListWidget::itemChanged, this, &CheckList::changed);
    connect(this, &CheckList::changed, this, updateSelectAllBox);
    connect(selectAllBox, &QCheckBox::clicked, this, [this] {
        const Qt::CheckState state = getIndices(false).empty() ? Qt::Unchecked : Qt::Checked;
        const QSignalBlocker blocker(m_list);
        for (int row = 0; row < count(); ++row)
            m_list->item(row)->setCheckState(state);
        Q_EMIT changed();
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(selectAllBox);
    layout->addWidget(m_list);
}

int CheckList::count() const
{
    return m_list->count();
}

std::vector<int> CheckList::getIndices(bool checked) const
{
    std::vector<int> found;
    for (int row = 0; row < count(); ++row)
        if ((m_list->item(row)->checkState() == Qt::Checked) == checked)
            found.push_back(row);
    return found;
}

} // namespace railyard
