#pragma once

#include "views/common/document.h"
#include "views/common/widgets.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace railyard {

/// A form about the selection. It shows one state of the plan, and is replaced after any change.
class InspectorPage final : public QWidget {
    Q_OBJECT

public:
    using Operation = std::function<Result<void>(Plan &)>;
    struct Choice {
        QString text;
        QString tip;
        Operation apply; ///< Empty for a display-only choice.
    };

    explicit InspectorPage(Document &document);

    Document &document() const { return m_document; }
    const Plan &plan() const { return m_analysis->plan(); }
    const Analysis &analysis() const { return *m_analysis; }

    void addText(const QString &text, TextStyle style = TextStyle::Body);
    void addHeading(const QString &text);
    void addFullWidthRow(QWidget *widget);
    void addRow(const QString &label, QWidget *field);
    void addValueRow(const QString &label, const QString &value);
    QLineEdit *addField(const QString &label, const QString &value,
                        const std::function<Result<void>(Plan &, const QString &)> &setValue);
    /// Empty text means unset.
    void addLengthField(const QString &label, std::optional<Millimetres> value, const QString &placeholder,
                        const std::function<Result<void>(Plan &, std::optional<Millimetres>)> &setValue);
    QComboBox *addChoice(const QString &label, const std::vector<Choice> &choices, int current);
    void addButtons(const std::vector<Choice> &buttons);
    /// Adds the open findings that match `isAboutSelection`, each kind once.
    void addFindings(const std::function<bool(const Finding &)> &isAboutSelection);

private:
    /// Does nothing once the page is stale, as a field may still lose its focus then.
    void applyEdit(const QString &title, const Operation &operation);

    Document &m_document;
    AnalysisPtr m_analysis;
    QFormLayout *m_form;
};

void fillPlanPage(InspectorPage &page);
void fillDevicePage(InspectorPage &page, DeviceId id, std::optional<CageRef> cage);
/// The breakout editor.
void fillCageSection(InspectorPage &page, CageRef ref);
void fillLinkPage(InspectorPage &page, CableId id);
void fillGroupPage(InspectorPage &page, const Selection &selection);

void addModelChoice(InspectorPage &page, const std::set<DeviceId> &devices);
void addModuleChoice(InspectorPage &page, const QString &label, CageRef ref);
void addCableChoice(InspectorPage &page, const QString &label, const std::set<CableId> &cables);

/// Wraps `change`, which cannot fail, as an Operation.
template <typename Change>
InspectorPage::Operation makeInfallibleOperation(Change change)
{
    return [change = std::move(change)](Plan &plan) {
        change(plan);
        return Result<void>();
    };
}

} // namespace railyard
