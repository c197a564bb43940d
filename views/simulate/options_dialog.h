#pragma once

#include "sim/network/cluster.h"
#include "sim/run/options.h"

#include <QDialog>

class QFormLayout;
class QLabel;

namespace railyard {

/// The workload options that RunControls does not offer. It accepts only options that are valid for a run.
class OptionsDialog final : public QDialog {
    Q_OBJECT

public:
    OptionsDialog(const Analysis &analysis, Options options, QWidget *parent);

    Options options() const;
    void accept() override;

private:
    QWidget *createTrafficPage();
    QWidget *createFaultsPage();
    QWidget *createSettingsPage(const QString &option, const std::map<QString, QString> &defaults,
                                const QString &explanation);
    void addField(QFormLayout &form, const sim::OptionSpec &spec);

    sim::Cluster m_cluster;
    Options m_options;
    /// For each option, a getter of its entered value; nullopt omits the option.
    std::map<QString, std::function<std::optional<QString>()>> m_fields;
    QLabel *m_errorLabel;
};

} // namespace railyard
