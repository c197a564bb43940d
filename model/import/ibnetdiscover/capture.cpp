#include "model/import/ibnetdiscover/capture.h"

#include "model/import/ibnetdiscover/lines.h"

#include <QRegularExpression>

namespace railyard {
namespace {

bool hasLineMatchingNearStart(const QByteArray &text, const QString &pattern)
{
    constexpr qsizetype sniffedBytes = 1 << 20; // A terminal log can hold much before the capture starts.
    return QString::fromUtf8(text.left(sniffedBytes))
        .contains(QRegularExpression(R"(^\x{FEFF}?\h*)" + pattern, QRegularExpression::MultilineOption));
}

bool hasRecords(const QByteArray &text)
{
    return hasLineMatchingNearStart(text, R"((vendid=0x|# Topology file|(Switch|Ca|Hca)\h*\d+\h*"))");
}

} // namespace

bool isIbnetdiscover(const QByteArray &text)
{
    return hasRecords(text) || hasLineMatchingNearStart(text, R"((SW|CA)\h+\d+\h+\d+\h+0x)");
}

void readIbnetdiscover(const QByteArray &text, const QString &fileName, DiscoveredFabric &discovered)
{
    hasRecords(text) ? capture::readRecords(text, fileName, discovered)
                     : capture::readPortList(text, fileName, discovered);
}

} // namespace railyard
