#pragma once

#include <QWidget>

#include <set>

class QListWidget;

namespace railyard {

/// A titled list of checkable items, with a check box that toggles them all.
class CheckList final : public QWidget {
    Q_OBJECT

public:
    CheckList(const QString &title, const QStringList &items, const std::function<bool(int)> &isChecked);

    int count() const;
    /// Returns the indices of the items whose check state equals `checked`.
    std::vector<int> getIndices(bool checked) const;

Q_SIGNALS:
    void changed();

private:
    QListWidget *m_list;
};

} // namespace railyard
