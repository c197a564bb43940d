#pragma once

#include <QObject>

namespace railyard {

/// Returns one glossary line for each technical term in `text`.
QStringList findGlossaryEntries(const QString &text);

/// Shows glossary lines as the tooltip of any label, button, combo box or cell that has no tooltip.
class GlossaryTips final : public QObject {
public:
    explicit GlossaryTips(QObject *owner);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace railyard
