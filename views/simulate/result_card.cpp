#include "views/simulate/result_card.h"

#include "sim/report/result_metrics.h"
#include "sim/report/statement_text.h"
#include "views/charts/plot_view.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace railyard {

QLabel *createParagraph(QWidget *parent, double fontScale, QFont::Weight weight)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * fontScale);
    font.setWeight(weight);
    label->setFont(font);
    return label;
}

ResultCard::ResultCard(std::size_t side, QWidget *parent)
    : QWidget(parent), m_side(side), m_title(createParagraph(this, 1, QFont::DemiBold)),
      m_time(createParagraph(this, 1.8, QFont::DemiBold)), m_headlines(createParagraph(this)),
      m_qualifiers(createParagraph(this)), m_bottleneck(createParagraph(this)),
      m_link(new QLabel("<a href=\"#\">" + tr("Show on the canvas") + "</a>", this))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_time->setObjectName("time");
    m_bottleneck->setObjectName("bottleneck");
    m_qualifiers->setObjectName("standing");
    m_qualifiers->setForegroundRole(QPalette::PlaceholderText);
    m_link->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(m_link, &QLabel::linkActivated, this, &ResultCard::bottleneckRequested);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 8, 8);
    layout->setSpacing(1);
    for (QLabel *label : {m_title, m_time, m_headlines, m_qualifiers})
        layout->addWidget(label);
    layout->addSpacing(5);
    layout->addWidget(m_bottleneck);
    layout->addWidget(m_link);
    layout->addStretch();
}

void ResultCard::showResult(const QString &title, const sim::SimulationResult<sim::RunResult> &result)
{
    m_title->setText(title);
    m_time->setText(result ? toDisplayString(result->time) : tr("No result"));
    m_bottleneck->setText(result ? sim::formatBottleneck(result->bottleneck) : result.error().message);
    m_link->setVisible(result && !result->bottleneck.planLinks.empty());
    m_headlines->setVisible(result.has_value());
    m_qualifiers->setVisible(result.has_value());
    if (!result)
        return;
    QStringList headlines;
    for (const sim::ResultMetric &metric : sim::formatMetrics(*result))
        if (metric.isHeadline)
            headlines << tr("%1: %2").arg(metric.title, metric.lines.join(' '));
    m_headlines->setText(headlines.join('\n'));
    m_headlines->setVisible(!headlines.isEmpty());
    QStringList qualifiers{!result->unsupportedReason ? tr("on this hardware") : tr("hypothetical")};
    if (result->isSampled)
        qualifiers << tr("sampled");
    if (!result->errorEstimate.isValidated)
        qualifiers << tr("modelled, not validated");
    m_qualifiers->setText(qualifiers.join(" · "));
    m_qualifiers->setToolTip(escapeToolTip(sim::formatAccuracy(*result)));
}

void ResultCard::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setClipRect(0, 0, width(), 3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isEnabled() ? getPlotColour(int(m_side)) : theme.border);
    painter.drawRoundedRect(rect(), 5, 5);
}

} // namespace railyard
