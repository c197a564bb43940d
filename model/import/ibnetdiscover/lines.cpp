#include "model/import/ibnetdiscover/lines.h"

#include "model/core/enum_names.h"

#include <QRegularExpression>

namespace railyard::capture {
namespace {

constexpr qsizetype maxLineLength = 4096;
constexpr int maxLineCount = 5'000'000;
const EnumNames<double> laneGbps{{2, "SDR"},  {4, "DDR"},  {8, "QDR"},   {10, "FDR10"}, {13.636, "FDR"},
                                 {25, "EDR"}, {50, "HDR"}, {100, "NDR"}, {200, "XDR"}};

/// Removes terminal colour codes and byte order marks, and converts the non-breaking spaces of a web page or email.
QString stripTerminalFormatting(QString text)
{
    static const QRegularExpression controlSequence("\x1b\\[[0-?]*[@-~]");
    if (text.contains('\x1b'))
        text.remove(controlSequence);
    return text.remove(QChar::ByteOrderMark).replace(QChar::Nbsp, ' ').trimmed();
}

} // namespace

void Line::throwMalformedError() const
{
    throw ParseError{number, Tr::tr("This line is truncated or corrupt: %1").arg(text.left(160))};
}

void parseLines(const QByteArray &text, const QString &fileName, DiscoveredFabric &discovered,
                const std::function<bool(const Line &)> &parseLine)
{
    int skippedCount = 0;
    Line firstSkipped;
    int number = 0;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1) {
        end = text.indexOf('\n', start);
        end = end < 0 ? text.size() : end;
        if (++number > maxLineCount)
            throw ParseError{0, Tr::tr("The file exceeds the limit of %1 lines.").arg(toDisplayString(maxLineCount))};
        const QByteArrayView bytes(text.data() + start, std::min(end - start, maxLineLength));
        const Line line{number, stripTerminalFormatting(QString::fromUtf8(bytes))};
        if (!line.text.isEmpty() && !line.text.startsWith('#') && !parseLine(line) && skippedCount++ == 0)
            firstSkipped = line;
    }
    if (skippedCount > 0)
        discovered.notes << Tr::tr("%1: Skipped %n unrecognised line(s), starting at line %2: %3", nullptr,
                                   skippedCount)
                                .arg(fileName, QString::number(firstSkipped.number), firstSkipped.text.left(80));
}

std::optional<Speed> parseLinkRate(const Line &line, const QString &width, const QString &generation)
{
    if (width.startsWith('?') || generation.startsWith('?'))
        return std::nullopt;
    const std::optional<double> rate = laneGbps.find(generation);
    if (!rate)
        throw ParseError{
            line.number,
            Tr::tr("The link rate \"%1\" is truncated, or not one of: %2.").arg(generation, laneGbps.joinNames())};
    return Speed{width.chopped(1).toInt(), gbps(*rate)};
}

QString formatIbRate(Speed speed)
{
    for (const auto &[rate, generation] : laneGbps)
        if (gbps(rate) == speed.laneRate)
            return QString::number(speed.lanes) + 'x' + generation;
    return {};
}

void throwUnknownRateError(int line)
{
    throw ParseError{line, Tr::tr("The rate of this link is \"???\". Capture again with a newer ibnetdiscover.")};
}

QString normalizeGuid(const QString &hexDigits)
{
    return "0x" + hexDigits.toLower().rightJustified(16, '0');
}

} // namespace railyard::capture
