#pragma once

#include "sim/network/cluster.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace railyard {

/// A list of faults, and a form that composes one from the cluster's names. The cluster must outlive it.
class FaultEditor final : public QWidget {
    Q_OBJECT

public:
    FaultEditor(const sim::Cluster &cluster, const QStringList &faults, QWidget *parent = nullptr);

    QStringList faults() const;
    /// Adds the fault that the user has entered but not added. Returns its validation error, or an empty string.
    QString addDraft();

private:
    void updateFieldsForKind();
    void listNeighbours();
    void addFault();

    const sim::Cluster &m_cluster;
    QFormLayout *m_form;
    QComboBox *m_kind;
    QComboBox *m_location;
    QComboBox *m_neighbour;
    std::map<QString, QLineEdit *> m_values; ///< By key.
    QLabel *m_errorLabel;
    QListWidget *m_list;
    bool m_hasDraft = false;
};

} // namespace railyard
