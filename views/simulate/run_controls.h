#pragma once

#include "model/plan/plan.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace railyard {

/// The common options of a workload, and a line that lists its other options.
class RunControls final : public QWidget {
    Q_OBJECT

public:
    /// `action`, such as a Run button, takes the free corner of the grid.
    explicit RunControls(QWidget *action, QWidget *parent = nullptr);

    /// The options that have a combo box here, which other editors need not offer.
    static const QStringList &handledOptions();
    void showOptions(const Options &options);

Q_SIGNALS:
    /// Emitted when the user replaces the displayed options with `options`.
    void edited(const railyard::Options &options);
    void moreRequested();

private:
    /// Each item's data is the option's value, or empty for its default.
    QComboBox *addChoice(const QString &option, const QString &title);
    void listTraffic();
    void listTransports(QComboBox &choice, const QString &defaultLabel, const QString &explanation);
    void applyTrafficSelection();
    void showTraffic();
    void showOtherOptions();

    Options m_options;
    QComboBox *m_traffic;
    std::map<QString, QComboBox *> m_choices; ///< By option.
    QLabel *m_otherOptions;
};

} // namespace railyard
