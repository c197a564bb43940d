#pragma once

#include "model/analysis/analysis.h"
#include "model/generator/pod.h"
#include "views/common/worker.h"

#include <QDialog>
#include <QTimer>

class QLabel;

namespace railyard {

class PodForm;
class PodPreview;

/// Generates the pod in the background while its request is typed, and shows it with its totals.
class NewPodDialog final : public QDialog {
    Q_OBJECT

public:
    /// The pod goes into the racks of `site`, if that has any.
    explicit NewPodDialog(Catalog catalog, const Plan &site = {}, QWidget *parent = nullptr);

    /// Runs on another thread.
    using Generator = std::function<Result<Plan>(const Catalog &, const PodRequest &)>;
    NewPodDialog(const QString &title, Catalog catalog, const PodRequest &initial, Generator generator,
                 QWidget *parent);

    PodRequest request() const;
    /// Null until the current request has been generated.
    AnalysisPtr pod() const { return m_isCurrent ? m_pod : nullptr; }

private:
    void invalidatePod();
    void generatePod();
    void showResult(const Result<AnalysisPtr> &pod);

    const Catalog m_catalog;
    const Generator m_generator;
    PodForm *m_form;
    PodPreview *m_preview;
    QLabel *m_totals;
    QPushButton *m_createButton = nullptr;
    QTimer m_debounceTimer;
    Worker m_worker;
    AnalysisPtr m_pod;
    bool m_isCurrent = false;
    bool m_hasChangedSinceStart = false;
};

} // namespace railyard
