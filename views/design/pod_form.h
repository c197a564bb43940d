#pragma once

#include "model/generator/pod.h"

#include <QTabWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace railyard {

/// The fields of a pod request.
class PodForm final : public QTabWidget {
    Q_OBJECT

public:
    PodForm(const Catalog &catalog, PodRequest initial, QWidget *parent = nullptr);

    PodRequest request() const;

Q_SIGNALS:
    void changed();

private:
    QFormLayout *addPage(const QString &title);
    void addFabricPage();
    void addNetworksPage();
    void addSitePage();
    void addCablingPage();
    void addPartConstraintFields(QFormLayout *form, const QString &tier, PartConstraints PodRequest::*field);
    QCheckBox *addFlag(QFormLayout *form, const QString &text, bool PodRequest::*field);
    QSpinBox *addNumber(QFormLayout *form, const QString &label, int max, const QString &zeroLabel, int initial,
                        const std::function<void(PodRequest &, int)> &setValue);
    QComboBox *addChoice(QFormLayout *form, const QString &label, const QList<std::pair<QString, QVariant>> &choices,
                         const std::function<void(PodRequest &, const QVariant &)> &setValue);
    /// If `zeroLabel` is not empty, the box shows it for 0.
    QSpinBox *addCount(QFormLayout *form, const QString &label, int PodRequest::*field, int max,
                       const QString &zeroLabel);
    QList<std::pair<QString, QVariant>> listPartChoices(PartKind kind) const;

    const Catalog &m_catalog;
    const PodRequest m_initial;
    std::vector<std::function<void(PodRequest &)>> m_readers;
};

} // namespace railyard
