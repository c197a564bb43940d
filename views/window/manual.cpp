#include "views/window/manual.h"

#include "model/formats/file_io.h"
#include "views/common/theme.h"

#include <QGridLayout>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>

namespace railyard {
namespace {

constexpr int maxImageWidth = 700;

/// Shows only the manual's pages, with their images scaled to the width of the text.
class ManualBrowser final : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage image = QImageReader(':' + source().resolved(name).path()).read();
        image.setDevicePixelRatio(devicePixelRatioF());
        return image.isNull() ? image
                              : image.scaledToWidth(int(maxImageWidth * devicePixelRatioF()), Qt::SmoothTransformation);
    }
};

QUrl getPageUrl(const QString &page)
{
    return {"qrc:/manual/" + page};
}

} // namespace

Manual::Manual(QWidget *parent) : QDialog(parent), m_browser(new ManualBrowser)
{
    setWindowTitle(tr("Railyard manual"));
    resize(QSize(1020, 700).boundedTo(screen()->availableSize() - QSize(0, 40)));
    auto *pages = new QListWidget;
    pages->setAccessibleName(tr("Pages"));
    pages->setFixedWidth(220);
    (new QListWidgetItem(tr("Overview"), pages))->setData(Qt::UserRole, getPageUrl("README.md"));
    // In the order of the README's table of pages.
    static const QRegularExpression link(R"((?:\| |, )\[([^\]]+)\]\((docs/[\w-]+\.md)\))");
    const QString readme = QString::fromUtf8(readFile(":/manual/README.md").value());
    for (const QRegularExpressionMatch &match : link.globalMatch(readme.section("## Manual", 1)))
        (new QListWidgetItem(match.captured(1).left(1).toUpper() + match.captured(1).mid(1), pages))
            ->setData(Qt::UserRole, getPageUrl(match.captured(2)));
    auto *find = new QLineEdit;
    find->setPlaceholderText(tr("Find on this page"));
    find->setAccessibleName(find->placeholderText());
    m_browser->setAccessibleName(windowTitle());
    m_browser->setOpenLinks(false);
    auto *layout = new QGridLayout(this);
    layout->addWidget(pages, 0, 0);
    layout->addWidget(find, 1, 0);
    layout->addWidget(m_browser, 0, 1, 2, 1);

    connect(pages, &QListWidget::currentItemChanged, m_browser, [this](const QListWidgetItem *item) {
        if (m_browser->source() != item->data(Qt::UserRole).toUrl())
            m_browser->setSource(item->data(Qt::UserRole).toUrl());
    });
    connect(m_browser, &QTextBrowser::anchorClicked, this, [this](const QUrl &target) {
        if (const QUrl page = m_browser->source().resolved(target).adjusted(QUrl::RemoveFragment);
            page.scheme() == "qrc")
            m_browser->setSource(page);
    });
    connect(m_browser, &QTextBrowser::sourceChanged, this, [this, pages](const QUrl &source) {
        formatTables();
        for (int row = 0; row < pages->count(); ++row)
            if (pages->item(row)->data(Qt::UserRole).toUrl() == source)
                pages->setCurrentRow(row);
    });
    connect(find, &QLineEdit::returnPressed, m_browser, [this, find] {
        if (!m_browser->find(find->text())) {
            m_browser->moveCursor(QTextCursor::Start);
            m_browser->find(find->text());
        }
    });
    pages->setCurrentRow(0);
}

void Manual::showPage(const QString &page)
{
    m_browser->setSource(getPageUrl(page == "README" ? "README.md" : "docs/" + page + ".md"));
    show();
    raise();
}

void Manual::formatTables()
{
    m_browser->document()->setDocumentMargin(16);
    for (QTextFrame *frame : m_browser->document()->rootFrame()->childFrames())
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(Theme::current().border);
            format.setCellPadding(4);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
}

} // namespace railyard
