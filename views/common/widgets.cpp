#include "views/common/widgets.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace railyard {

QLabel *createLabel(const QString &text, TextStyle style)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // One long word must not widen its panel.
    if (style == TextStyle::Muted)
        label->setForegroundRole(QPalette::PlaceholderText);
    if (style == TextStyle::Heading || style == TextStyle::Title) {
        QFont font = label->font();
        font.setWeight(QFont::DemiBold);
        font.setPointSizeF(font.pointSizeF() * (style == TextStyle::Title ? 1.25 : 1));
        label->setFont(font);
    }
    return label;
}

QPushButton *createButton(const QString &text, const std::function<void()> &action)
{
    auto *button = new QPushButton(escapeMnemonics(text));
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

QPushButton *createLinkButton(const QString &text, const std::function<void()> &action)
{
    QPushButton *button = createButton(text, action);
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setToolTip(escapeToolTip(text));
    button->setStyleSheet("QPushButton { border: 0; padding: 2px 0; text-align: left; color: palette(link); }"
                          "QPushButton:hover, QPushButton:focus { text-decoration: underline; }");
    return button;
}

QString escapeToolTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    const bool isShort = std::ranges::all_of(text.split('\n'), [](const QString &line) { return line.size() < 70; });
    return QString("<p style='white-space:%1'>%2</p>").arg(isShort ? "pre" : "pre-wrap", text.toHtmlEscaped());
}

QString escapeMnemonics(QString text)
{
    return text.replace('&', "&&");
}

void showMessage(QWidget *parent, const QString &title, const QString &text)
{
    QMessageBox box(QMessageBox::NoIcon, title, text, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace railyard
