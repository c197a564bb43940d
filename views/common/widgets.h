#pragma once

#include <QString>

#include <functional>

class QLabel;
class QPushButton;
class QWidget;

// Small widgets that the panels share. All of them show their text as it is, never as markup.
namespace railyard {

enum class TextStyle : std::uint8_t { Body, Muted, Heading, Title };

/// Creates a word-wrapped label whose text can be selected and copied.
QLabel *createLabel(const QString &text, TextStyle style = TextStyle::Body);

QPushButton *createButton(const QString &text, const std::function<void()> &action);

/// Creates a button that looks like a link and shrinks with its panel.
QPushButton *createLinkButton(const QString &text, const std::function<void()> &action);

/// Escapes `text` for a tooltip, which would interpret it as markup.
QString escapeToolTip(const QString &text);
/// Escapes `text` for a button or a menu, which would interpret an ampersand as a mnemonic.
QString escapeMnemonics(QString text);

void showMessage(QWidget *parent, const QString &title, const QString &text);

} // namespace railyard
