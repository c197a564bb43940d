#pragma once

#include "model/catalog/part.h"

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace railyard {

class Document;

/// Edits the text of one definition, and reparses it after every change. The price fields and the qualified list are
/// shortcuts that rewrite that text.
class PartEditor final : public QWidget {
    Q_OBJECT

public:
    explicit PartEditor(const Document &document, QWidget *parent = nullptr);

    /// Loads `part` from the library; null clears the editor.
    void openPart(const PartPtr &part);
    void setText(const QByteArray &text);
    /// Null while the text has an error.
    const PartPtr &part() const { return m_part; }
    bool isModified() const;

Q_SIGNALS:
    void changed();

private:
    void buildLayout();
    void parseText();
    void showFields();
    void askForQualifiedList();
    QString collectWarnings() const;

    const Document &m_document;
    PartPtr m_originalPart;
    PartPtr m_part;
    QPlainTextEdit *m_summary;
    QDoubleSpinBox *m_price;
    QDoubleSpinBox *m_pricePerMetre;
    QPushButton *m_qualified;
    QPlainTextEdit *m_text;
    QLabel *m_statusLabel;
};

} // namespace railyard
