#include "views/window/presenter.h"

#include "model/scenarios/slides.h"
#include "views/canvas/canvas.h"
#include "views/common/actions.h"
#include "views/common/style.h"
#include "views/common/widgets.h"
#include "views/scenarios/scenario_actions.h"
#include "views/scenarios/slides_dialog.h"
#include "views/window/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScreen>

namespace railyard {
namespace {

/// Number of text lines that fill the height of a projected slide.
constexpr double linesOnSlide = 36;

} // namespace

Presenter::Presenter(Document &document, Workspace &workspace)
    : m_document(document), m_workspace(workspace), m_title(createLabel({})), m_caption(createLabel({})),
      m_number(new QLabel), m_previous(createButton(tr("Back"), [this] { showSlide(m_index - 1); })),
      m_next(createButton(tr("Next"), [this] { showSlide(m_index + 1); })), m_panels(new QPushButton(tr("Edit")))
{
    m_title->setObjectName("slide-title");
    m_number->setForegroundRole(QPalette::PlaceholderText);
    m_panels->setCheckable(true);
    m_panels->setToolTip(tr("Show the editing panels, to answer a question from the audience (E)"));
    auto *top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_number);
    for (QPushButton *button :
         {m_previous, m_next, m_panels, createButton(tr("Exit"), [this] { endPresentation(); })}) {
        button->setFlat(true);
        button->setFocusPolicy(Qt::TabFocus);
        top->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 8, 8);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_caption);

    connect(m_panels, &QPushButton::toggled, this, &Presenter::showPanels);
    connect(&document, &Document::replaced, this, &Presenter::endPresentation);
    addShortcut({Qt::Key_PageDown}, [this] { m_next->click(); });
    addShortcut({Qt::Key_PageUp}, [this] { m_previous->click(); });
    addShortcut({Qt::Key_E}, [this] { m_panels->toggle(); });
    m_slideOnlyShortcuts = {addShortcut({Qt::Key_Right}, [this] { m_next->click(); }),
                            addShortcut({Qt::Key_Left}, [this] { m_previous->click(); }),
                            addShortcut({Qt::Key_Escape}, [this] { endPresentation(); })};
    hide();
}

QAction *Presenter::addShortcut(const QList<QKeySequence> &keys, const std::function<void()> &handler)
{
    auto *action = new QAction(this);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, handler);
    addAction(action);
    return action;
}

void Presenter::addActions(QMenu &menu)
{
    QWidget *owner = menu.parentWidget();
    menu.addAction(createAction(owner, tr("&Present"), "present", QKeySequence("F11"), [this] {
        m_displayMode == DisplayMode::FullScreen ? endPresentation() : startPresentation(DisplayMode::FullScreen);
    }));
    owner->window()->addAction(menu.actions().back()); // Its key must work while the menus are hidden.
    menu.addAction(
        createAction(owner, tr("&Add this screen as a slide…"), {}, {}, [this] { addCurrentScreenAsSlide(); }));
    menu.addAction(createAction(owner, tr("&Slides…"), {}, {}, [this] { editSlides(m_document, window()); }));
}

void Presenter::startPresentation(DisplayMode displayMode)
{
    endPresentation();
    m_displayMode = displayMode;
    m_savedFont = QApplication::font();
    m_savedWindowState = window()->windowState();
    QFont font = m_savedFont;
    if (displayMode == DisplayMode::FullScreen) {
        const double lines = double(screen()->size().height()) / fontMetrics().height();
        font.setPointSizeF(font.pointSizeF() * std::max(1.0, lines / linesOnSlide));
        setApplicationFont(font);
        window()->showFullScreen();
    }
    font.setPointSizeF(font.pointSizeF() * 1.15);
    m_caption->setFont(font);
    font.setPointSizeF(font.pointSizeF() * 1.4);
    font.setWeight(QFont::DemiBold);
    m_title->setFont(font);
    show();
    showSlide(0);
}

void Presenter::endPresentation()
{
    const std::optional<DisplayMode> displayMode = std::exchange(m_displayMode, std::nullopt);
    if (!displayMode)
        return;
    hide();
    showPanels(true);
    if (displayMode == DisplayMode::FullScreen) {
        setApplicationFont(m_savedFont);
        window()->setWindowState(m_savedWindowState);
    }
}

void Presenter::showPanels(bool areShown)
{
    m_workspace.setPresentationMode(!areShown);
    for (QAction *action : m_slideOnlyShortcuts)
        action->setEnabled(!areShown);
    Q_EMIT chromeHidden(!areShown && m_displayMode == DisplayMode::FullScreen);
}

void Presenter::showSlide(int index)
{
    const std::vector<Slide> slides = getSlides(m_document.baseline());
    m_index = std::clamp(index, 0, int(slides.size()) - 1);
    const Slide &slide = slides[std::size_t(m_index)];
    m_title->setText(slide.title);
    m_caption->setText(slide.caption);
    m_caption->setVisible(!slide.caption.isEmpty());
    m_number->setText(tr("%1 of %2").arg(m_index + 1).arg(slides.size()));
    m_previous->setEnabled(m_index > 0);
    m_next->setEnabled(m_index + 1 < std::ssize(slides));
    for (QWidget *control : std::initializer_list<QWidget *>{m_number, m_previous, m_next})
        control->setVisible(slides.size() > 1);
    m_panels->setChecked(false);
    showPanels(false);
    openScenario(m_document, slide.scenario, this);
    m_workspace.showSlide(slide);
}

void Presenter::addCurrentScreenAsSlide()
{
    Slide slide = m_workspace.captureSlide();
    const QString defaultTitle = m_document.baseline().header.review->getScenarioName(slide.scenario);
    bool isAccepted = false;
    slide.title =
        QInputDialog::getText(window(), tr("New slide"), tr("Title:"), QLineEdit::Normal, defaultTitle, &isAccepted)
            .trimmed();
    if (!isAccepted)
        return;
    slide.title = slide.title.isEmpty() ? defaultTitle : slide.title;
    const Canvas &canvas = m_workspace.canvas();
    m_document.editBaseline(tr("Add slide"), [&](Plan &plan) {
        plan.header.review.modify().slides = getSlides(m_document.baseline());
        if (slide.kind == SlideKind::Diagram || slide.kind == SlideKind::Playback) {
            for (slide.view = slide.title; std::ranges::contains(plan.header.views, slide.view, &SavedView::name);)
                slide.view += '+';
            plan.header.views.push_back(canvas.captureView(slide.view));
        }
        plan.header.review.modify().slides.push_back(slide);
        return Result<void>();
    });
}

} // namespace railyard
