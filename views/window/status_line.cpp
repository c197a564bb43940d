#include "views/window/status_line.h"

#include "model/documents/bom.h"
#include "views/common/document.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QLabel>

namespace railyard {

StatusLine::StatusLine(Document &document, QWidget *parent)
    : QStatusBar(parent), m_document(document), m_totals(new QLabel), m_statusIcon(new QLabel),
      m_findingCounts(new QLabel)
{
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    m_totals->setObjectName("totals");
    addWidget(m_totals, 1);
    addPermanentWidget(m_statusIcon);
    addPermanentWidget(m_findingCounts);
    connect(&document, &Document::changed, this, &StatusLine::syncWithPlan);
    syncWithPlan();
}

void StatusLine::syncWithPlan()
{
    const Analysis &analysis = *m_document.analysis();
    const FabricCounts &counts = analysis.fabric().counts();
    const Bom bom = buildBom(analysis.plan());
    QStringList totals{counts.gpuCount > 0 || counts.adapterCount == 0 ? tr("%Ln GPU(s)", nullptr, counts.gpuCount)
                                                                       : tr("%Ln NIC(s)", nullptr, counts.adapterCount),
                       tr("%Ln switch(es)", nullptr, counts.switchCount), tr("%Ln link(s)", nullptr, counts.linkCount)};
    if (counts.downLinkCount > 0)
        totals << tr("%L1 down").arg(counts.downLinkCount);
    if (counts.leafSpineLinkCount > 0)
        totals << tr("%1:1").arg(QLocale().toString(counts.oversubscription, 'g', 3));
    if (bom.cost > Money{})
        totals << formatCost(bom) << formatPower(bom);
    m_totals->setText(totals.join("   ·   "));

    const int errors = analysis.countOpenFindings(Severity::Error);
    const int warnings = analysis.countOpenFindings(Severity::Warning);
    const Theme &theme = Theme::current();
    const QIcon icon = errors > 0     ? loadThemedIcon("error", theme.error)
                       : warnings > 0 ? loadThemedIcon("warning", theme.warning)
                                      : loadThemedIcon("check", theme.success);
    m_statusIcon->setPixmap(icon.pixmap(16));
    m_findingCounts->setText(
        tr("%1, %2").arg(tr("%Ln error(s)", nullptr, errors), tr("%Ln warning(s)", nullptr, warnings)));
}

void installEditErrorOverlay(QWidget *parent, Document &document)
{
    QLabel *notice = createLabel({});
    notice->setParent(parent);
    notice->setObjectName("refusal");
    notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    notice->hide();
    auto *timer = new QTimer(notice);
    timer->setSingleShot(true);
    QObject::connect(timer, &QTimer::timeout, notice, &QWidget::hide);
    QObject::connect(&document, &Document::changed, notice, &QWidget::hide);
    const auto showNotice = [=](const QString &reason, QColor Theme::*border) {
        const Theme &theme = Theme::current();
        notice->setStyleSheet(QString("background: %1; border: 1px solid %2; border-radius: 6px; padding: 8px;")
                                  .arg(theme.surface.name(), (theme.*border).name()));
        notice->setText(reason);
        const int width = std::min(560, notice->fontMetrics().horizontalAdvance(reason) + 40);
        notice->setGeometry((parent->width() - width) / 2, 40, width, notice->heightForWidth(width));
        notice->show();
        notice->raise();
        timer->start(4000 + 40 * int(reason.size()));
    };
    QObject::connect(&document, &Document::editRejected, notice,
                     [=](const QString &reason) { showNotice(reason, &Theme::error); });
    QObject::connect(&document, &Document::scenariosRegenerated, notice,
                     [=](const QString &message) { showNotice(message, &Theme::accent); });
}

} // namespace railyard
