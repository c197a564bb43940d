#pragma once

#include <QBuffer>

namespace railyard {

/// While an instance exists, the archive that libxlsxwriter writes on this thread goes to its buffer.
///
/// libxlsxwriter calls five minizip functions. QuaZip exports a fork of minizip under the same names, and the dynamic
/// linker binds all five to that fork. Only zipOpen() differs: the fork takes a QIODevice in place of a path. The
/// program therefore defines zipOpen() itself, which QuaZip never calls, and opens this buffer in it.
class XlsxZipTarget {
public:
    XlsxZipTarget();
    ~XlsxZipTarget();
    Q_DISABLE_COPY_MOVE(XlsxZipTarget)

    /// The complete archive, once workbook_close() has succeeded.
    const QByteArray &bytes() const { return m_buffer.data(); }

private:
    QBuffer m_buffer;
};

} // namespace railyard
