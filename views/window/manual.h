#pragma once

#include <QDialog>

class QTextBrowser;

namespace railyard {

/// The pages of docs/, which are built into the program.
class Manual final : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget *parent);

    /// `page` is the page's file name without ".md".
    void showPage(const QString &page);

private:
    void formatTables();

    QTextBrowser *m_browser;
};

} // namespace railyard
