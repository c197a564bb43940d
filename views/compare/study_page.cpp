#include "views/compare/study_page.h"

#include "model/plan/document_data.h"
#include "views/common/document.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace railyard {

StudyPage::StudyPage(Document &document, const QString &prompt)
    : m_document(document), m_prompt(prompt), m_choices(new QHBoxLayout), m_layout(new QVBoxLayout(this)),
      m_status(createLabel(prompt))
{
    QPushButton *run = createButton(tr("Run"), [this] { startStudy(); });
    run->setObjectName("study");
    m_status->setObjectName("study-status");
    auto *row = new QHBoxLayout;
    row->addLayout(m_choices, 3);
    row->addWidget(run);
    row->addWidget(createProgressBar(m_worker));
    row->addStretch(1);
    m_layout->setContentsMargins(14, 10, 14, 8);
    m_layout->addLayout(row);
    m_layout->addWidget(m_status);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    connect(&m_worker, &Worker::runningChanged, this,
            [this](bool isRunning) { setStatus(isRunning ? tr("Working…") : m_prompt); });
    connect(&document, &Document::changed, this, &StudyPage::syncWithPlan);
    connect(&document, &Document::replaced, this, [this] {
        m_studiedPlan.reset();
        clearResult();
        setStatus(m_prompt);
    });
}

void StudyPage::addOptionField(const QString &label, QWidget *field, int stretch)
{
    field->setAccessibleName(label);
    m_choices->addWidget(new QLabel(label));
    m_choices->addWidget(field, stretch);
    m_choices->addSpacing(8);
}

void StudyPage::setResultView(QWidget *view)
{
    m_resultView = view;
    m_layout->addWidget(view, 1);
}

void StudyPage::setStatus(const QString &text)
{
    m_status->setText(text);
}

void StudyPage::startStudy()
{
    m_studiedPlan = m_document.plan();
    m_isStale = false;
    m_resultView->setEnabled(true);
    clearResult();
    runStudy();
}

void StudyPage::syncWithPlan()
{
    if (!m_studiedPlan)
        return;
    const bool isStale = hasScenarioChanges(*m_studiedPlan, m_document.plan()) ||
                         m_studiedPlan->header.documents->pricing != m_document.plan().header.documents->pricing;
    if (std::exchange(m_isStale, isStale) == isStale)
        return;
    m_worker.cancel();
    m_resultView->setEnabled(!isStale);
    setStatus(isStale ? tr("These results are out of date: they do not match the current plan. Press Run.") : m_prompt);
}

} // namespace railyard
