#include "views/window/find_field.h"

#include "views/common/document.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>

namespace railyard {

FindField::FindField(Document &document, QWidget *parent)
    : QLineEdit(parent), m_document(document), m_texts(new QStringListModel(this)),
      m_popup(new QCompleter(m_texts, this))
{
    setPlaceholderText(tr("Find a device, port or label"));
    setAccessibleName(tr("Find"));
    setFixedWidth(240);
    setFocusPolicy(Qt::ClickFocus);
    m_popup->setWidget(this);
    m_popup->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_popup->setMaxVisibleItems(12);
    connect(this, &QLineEdit::textEdited, this, &FindField::updateHits);
    connect(m_popup, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            [this](const QModelIndex &row) { revealHit(row.row()); });
    connect(this, &QLineEdit::returnPressed, this, [this] {
        const int currentRow = m_popup->popup()->isVisible() ? m_popup->popup()->currentIndex().row() : 0;
        updateHits();
        revealHit(std::max(0, currentRow));
    });
}

void FindField::updateHits()
{
    constexpr std::size_t maxHits = 50;
    m_hits = searchPlan(m_document.plan(), text(), maxHits);
    QStringList texts;
    for (const SearchHit &hit : m_hits)
        texts << hit.text;
    m_texts->setStringList(texts);
    texts.isEmpty() ? m_popup->popup()->hide() : m_popup->complete();
}

void FindField::revealHit(int index)
{
    m_popup->popup()->hide();
    if (index >= std::ssize(m_hits)) {
        Q_EMIT m_document.editRejected(tr("No match for \"%1\".").arg(text()));
        return;
    }
    const SearchHit &hit = m_hits[index];
    m_document.revealSelection({hit.devices, hit.cable ? std::set{*hit.cable} : std::set<CableId>(), hit.cage});
    Q_EMIT hitRevealed();
}

} // namespace railyard
