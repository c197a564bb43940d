#include "views/racks/short_cables_bar.h"

#include "model/cabling/lengths.h"
#include "views/common/background.h"
#include "views/common/theme.h"
#include "views/inspector/inspector_page.h"
#include "views/racks/rack_focus.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace railyard {

ShortCablesBar::ShortCablesBar(RackFocus &focus) : m_focus(focus), m_icon(new QLabel), m_text(createLabel({}))
{
    QPushButton *reselectButton = createButton(tr("Recalculate lengths"), [this] { reselectCables(); });
    reselectButton->setObjectName("repick");
    reselectButton->setToolTip(tr("Select lengths and parts with enough reach, keeping the same ports and labels"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 3, 8, 3);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addWidget(
        createButton(tr("Select cables"), [this] { m_focus.document().select({.cables = m_focus.shortCables()}); }));
    layout->addWidget(reselectButton);
    hide();
}

void ShortCablesBar::refresh()
{
    const int count = int(m_focus.shortCables().size());
    m_icon->setPixmap(loadThemedIcon("error", Theme::current().error).pixmap(16));
    m_text->setText(tr("Too short for the route: %Ln cable(s).", nullptr, count));
    setVisible(count > 0);
}

void ShortCablesBar::reselectCables()
{
    Document &document = m_focus.document();
    const auto updatedPlan = std::make_shared<Plan>(document.plan());
    if (!runInBackground(this, tr("Selecting cables…"),
                         [updatedPlan, catalog = document.catalog()] { fixShortCables(*updatedPlan, catalog); }))
        return;
    document.editPlan(tr("Recalculate cable lengths"),
                      makeInfallibleOperation([&](Plan &plan) { plan = *updatedPlan; }));
    if (const int remainingCount = int(m_focus.shortCables().size()); remainingCount > 0)
        Q_EMIT document.editRejected(
            tr("No part in the library has enough reach for %Ln cable(s).", nullptr, remainingCount));
}

} // namespace railyard
