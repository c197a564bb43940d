#include "model/formats/xlsx_zip_target.h"

#include <quazip/zip.h>

namespace railyard {
namespace {

thread_local QIODevice *currentXlsxDevice = nullptr;

} // namespace

XlsxZipTarget::XlsxZipTarget()
{
    currentXlsxDevice = &m_buffer;
}

XlsxZipTarget::~XlsxZipTarget()
{
    currentXlsxDevice = nullptr;
}

} // namespace railyard

extern "C" zipFile zipOpen(voidpf /*file*/, int append)
{
    // Without ZIP_WRITE_DATA_DESCRIPTOR, the entry headers have the layout that minizip writes.
    return zipOpen3(railyard::currentXlsxDevice, append, nullptr, nullptr, ZIP_AUTO_CLOSE);
}
