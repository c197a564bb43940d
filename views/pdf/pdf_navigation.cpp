#include "views/pdf/pdf_navigation.h"

#include <qpdf/qpdf-c.h> // The C++ headers of qpdf 11.3 do not compile as C++20.

namespace railyard {
namespace {

class PdfEditor {
public:
    explicit PdfEditor(const QByteArray &pdf)
    {
        qpdf_read_memory(m_pdf, "export", pdf.constData(), std::size_t(pdf.size()), nullptr);
    }
    PdfEditor(const PdfEditor &) = delete;
    PdfEditor &operator=(const PdfEditor &) = delete;
    ~PdfEditor() { qpdf_cleanup(&m_pdf); }

    void addOutline(const std::vector<PrintedPage> &pages)
    {
        const qpdf_oh outline = createObject("<< /Type /Outlines >>");
        qpdf_oh section = outline;
        int partCount = 0;
        for (std::size_t page = 0; page < pages.size(); ++page)
            for (const PrintedPage::Bookmark &bookmark : pages[page].bookmarks) {
                const qpdf_oh item = createObject("<< >>");
                setKey(item, "/Title", qpdf_oh_new_unicode_string(m_pdf, qUtf8Printable(bookmark.title)));
                setKey(item, "/Dest", createDestination(page));
                appendItem(bookmark.isPart ? section : outline, item);
                partCount = bookmark.isPart ? partCount + 1 : 0;
                if (bookmark.isPart)
                    setKey(section, "/Count",
                           qpdf_oh_new_integer(m_pdf, -partCount)); // A negative count shows the section collapsed.
                else
                    section = item;
            }
        setKey(qpdf_get_root(m_pdf), "/Outlines", outline);
        setKey(qpdf_get_root(m_pdf), "/PageMode", qpdf_oh_new_name(m_pdf, "/UseOutlines"));
    }

    void addLinks(const PrintedPage &page, std::size_t index)
    {
        constexpr double pointsPerPixel = 72.0 / printDpi;
        const double height = page.size.height();
        const qpdf_oh annotations = qpdf_oh_new_array(m_pdf);
        for (const auto &[box, target] : page.links) {
            const qpdf_oh link = createObject("<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
            const qpdf_oh corners = qpdf_oh_new_array(m_pdf);
            for (const double pixels : {box.left(), height - box.bottom(), box.right(), height - box.top()})
                qpdf_oh_append_item(m_pdf, corners, qpdf_oh_new_integer(m_pdf, std::lround(pixels * pointsPerPixel)));
            setKey(link, "/Rect", corners);
            setKey(link, "/Dest", createDestination(target));
            qpdf_oh_append_item(m_pdf, annotations, link);
        }
        setKey(qpdf_get_page_n(m_pdf, index), "/Annots", annotations);
    }

    QByteArray toBytes()
    {
        qpdf_init_write_memory(m_pdf);
        qpdf_set_stream_data_mode(m_pdf, qpdf_s_preserve);
        if (qpdf_write(m_pdf) & QPDF_ERRORS)
            return {};
        const auto size = qsizetype(qpdf_get_buffer_length(m_pdf));
        return {reinterpret_cast<const char *>(qpdf_get_buffer(m_pdf)), size};
    }

private:
    qpdf_oh createObject(const char *text) { return qpdf_make_indirect_object(m_pdf, qpdf_oh_parse(m_pdf, text)); }
    void setKey(qpdf_oh dictionary, const char *key, qpdf_oh value)
    {
        qpdf_oh_replace_key(m_pdf, dictionary, key, value);
    }

    qpdf_oh createDestination(std::size_t page)
    {
        const qpdf_oh target = qpdf_oh_parse(m_pdf, "[/Fit]");
        qpdf_oh_insert_item(m_pdf, target, 0, qpdf_get_page_n(m_pdf, page));
        return target;
    }

    void appendItem(qpdf_oh parent, qpdf_oh item)
    {
        setKey(item, "/Parent", parent);
        if (qpdf_oh_has_key(m_pdf, parent, "/Last")) {
            const qpdf_oh last = qpdf_oh_get_key(m_pdf, parent, "/Last");
            setKey(item, "/Prev", last);
            setKey(last, "/Next", item);
        } else {
            setKey(parent, "/First", item);
        }
        setKey(parent, "/Last", item);
    }

    qpdf_data m_pdf = qpdf_init();
};

} // namespace

QByteArray addPdfNavigation(const QByteArray &pdf, const std::vector<PrintedPage> &pages)
{
    PdfEditor editor(pdf);
    editor.addOutline(pages);
    for (std::size_t page = 0; page < pages.size(); ++page)
        if (!pages[page].links.empty())
            editor.addLinks(pages[page], page);
    return editor.toBytes();
}

} // namespace railyard
