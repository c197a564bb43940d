#pragma once

#include "views/inspector/inspector_page.h"

#include <QScrollArea>
#include <QTimer>

namespace railyard {

/// Shows a page that is rebuilt whenever the plan or the selection changes, and preserves the keyboard focus.
class PagePane final : public QScrollArea {
public:
    PagePane(Document &document, std::function<void(InspectorPage &)> fillPage);

    /// Schedules a rebuild after a change that the document does not signal.
    void markStale() { m_rebuildTimer.start(); }

protected:
    void showEvent(QShowEvent *event) override;

private:
    void rebuildPage();

    Document &m_document;
    std::function<void(InspectorPage &)> m_fillPage;
    QTimer m_rebuildTimer; ///< Defers the rebuild, as the field whose edit made the page stale must outlive its own
                           ///< signal.
};

/// Parses `text` in the user's locale as a number from `min` to `max`.
Result<double> parseNumberInRange(const QString &text, double min, double max);
Result<int> parseIntegerInRange(const QString &text, int min, int max);

/// Returns the value of `property` that all `items` share; nullopt if they differ.
template <typename Items, typename Property>
auto findCommonValue(const Items &items, Property property)
{
    const std::optional first = property(*items.begin());
    return std::ranges::all_of(items, [&](const auto &item) { return property(item) == *first; }) ? first
                                                                                                  : std::nullopt;
}

/// Adds a text field for several items at once; a nullopt `value` shows that they differ.
QLineEdit *addMultiValueField(InspectorPage &page, const QString &label, const std::optional<QString> &value,
                              const QString &placeholder,
                              const std::function<Result<void>(Plan &, const QString &)> &setValue);

/// Adds a check box that is partially checked while `value` is unset.
void addCheckBox(InspectorPage &page, const QString &text, std::optional<bool> value,
                 const std::function<void(Plan &, bool)> &setValue);

} // namespace railyard
