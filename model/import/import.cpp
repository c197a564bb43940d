#include "model/import/import.h"

#include "model/core/list_format.h"
#include "model/formats/file_io.h"
#include "model/import/discovered_plan.h"
#include "model/import/ibnetdiscover/capture.h"
#include "model/import/list_plan.h"
#include "model/import/lldp/lldp.h"
#include "model/import/models.h"
#include "model/import/netbox/netbox_types.h"
#include "model/import/readers.h"
#include "model/layout/arrange.h"
#include "model/plan/import_attributes.h"
#include "model/scenarios/plan_migration.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QTextStream>

namespace railyard {
namespace {

enum class FileFormat : std::uint8_t { Capture, Json, Dot, DeviceType, LldpText, Sheets };

FileFormat detectFormat(const QByteArray &bytes)
{
    if (bytes.startsWith("PK\x03\x04"))
        return FileFormat::Sheets;
    if (isIbnetdiscover(bytes))
        return FileFormat::Capture;
    if (QTextStream(bytes.left(1 << 12)).readAll().trimmed().startsWith('{'))
        return FileFormat::Json;
    if (isDot(bytes))
        return FileFormat::Dot;
    if (isNetBoxType(bytes))
        return FileFormat::DeviceType;
    return isLldpText(bytes) ? FileFormat::LldpText : FileFormat::Sheets;
}

[[noreturn]] void throwUnknownFormatError(const QString &hint = {})
{
    throw ParseError{0, (Tr::tr("Unsupported format. Supported: ibnetdiscover, ibsim, LLDP, a link spreadsheet in CSV "
                                "or XLSX, topology.dot, NVIDIA Air JSON and NetBox device types.") +
                         ' ' + hint)
                            .trimmed()};
}

QJsonObject parseJsonObject(const QByteArray &bytes)
{
    const QByteArray text = QTextStream(bytes).readAll().toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        throw ParseError{int(text.left(error.offset).count('\n')) + 1,
                         Tr::tr("Not valid JSON, or truncated (%1).").arg(error.errorString())};
    return document.object();
}

QString formatImportSummary(const Plan &plan)
{
    const auto switchCount =
        std::ranges::count_if(plan.devices(), [](const Device &device) { return device.part->isSwitch(); });
    return Tr::tr("Read %1, %2 and %3.")
        .arg(Tr::tr("%n switch(es)", nullptr, int(switchCount)),
             Tr::tr("%n host(s)", nullptr, plan.devices().size() - int(switchCount)),
             Tr::tr("%n link(s)", nullptr, plan.cables().size()));
}

class Importer {
public:
    Importer(const Catalog &catalog, const ImportOptions &options) : m_catalog(catalog), m_options(options) {}

    bool addFile(const QByteArray &bytes, const QString &fileName)
    {
        switch (detectFormat(bytes)) {
        case FileFormat::Capture:
            addCapture(bytes, fileName);
            break;
        case FileFormat::Json:
            addJson(parseJsonObject(bytes), fileName);
            break;
        case FileFormat::Dot:
            readDot(bytes, fileName, m_list);
            break;
        case FileFormat::DeviceType:
            if (const DevicePartPtr part = readNetBoxType(bytes, fileName, m_result.notes))
                m_result.parts.push_back(part);
            break;
        case FileFormat::LldpText:
            addView(parseLldpText(bytes), fileName);
            break;
        case FileFormat::Sheets:
            addSheets(readGrids(bytes, looksLikeLinkHeader), fileName);
        }
        return true;
    }

    ImportResult finish(const QString &title)
    {
        if (!m_views.empty()) {
            m_result.scope = m_list.links().empty() ? DiscoveryScope::Neighbours : DiscoveryScope::Complete;
            addLldpViews(m_views, m_list);
            m_list.notes << Tr::tr("Read %Ln LLDP file(s). Each file name is used as the name of the local device.",
                                   nullptr, int(m_views.size()));
        }
        m_list.joinThroughPanels();
        if (m_result.scope == DiscoveryScope::Subnets || !m_discovered.peers().empty())
            convertDiscoveredFabric();
        else if (!m_list.links().empty())
            convertLinkList();
        else
            addSampleDevices();
        m_result.plan.header.settings.title = title;
        arrangeByTier(m_result.plan);
        if (!m_result.parts.empty())
            m_result.notes << Tr::tr("NetBox device types do not specify breakout modes, heat sinks, GPUs, fibre maps "
                                     "or power. Check each new part before ordering.");
        return std::move(m_result);
    }

private:
    void addCapture(const QByteArray &bytes, const QString &fileName)
    {
        m_result.scope = DiscoveryScope::Subnets;
        const std::size_t before = m_discovered.peers().size();
        readIbnetdiscover(bytes, fileName, m_discovered);
        if (m_discovered.peers().size() == before)
            m_discovered.notes << Tr::tr("%1: The file adds no link.").arg(fileName);
    }

    void addView(std::vector<LldpNeighbour> neighbours, const QString &fileName)
    {
        if (neighbours.empty())
            m_list.notes << Tr::tr("%1: The device reports no neighbours.").arg(fileName);
        m_views.push_back({getLldpDeviceName(fileName), std::move(neighbours)});
    }

    void addJson(const QJsonObject &document, const QString &fileName)
    {
        if (std::optional<std::vector<LldpNeighbour>> neighbours = parseLldpJson(document))
            addView(std::move(*neighbours), fileName);
        else if (isAirTopology(document))
            readAirTopology(document, fileName, m_list);
        else
            throwUnknownFormatError();
    }

    /// In a workbook, a sheet without a recognisable link header is skipped rather than rejected.
    void addSheets(const std::vector<Grid> &grids, const QString &fileName)
    {
        bool hasTable = false;
        QString hint;
        for (const Grid &grid : grids) {
            std::optional<SheetLayout> layout = guessLayout(grid);
            if (layout && m_options.adjustLayout)
                m_options.adjustLayout(*layout);
            if (layout && layout->listsLinks() && !layout->ambiguities.isEmpty())
                grid.throwParseError(grid.rows[layout->firstRow - 1],
                                     layout->ambiguities.join(' ') + ' ' + getColumnMappingHint());
            if (layout && (layout->listsLinks() || layout->listsDevices())) {
                readLinkSheet(grid, *layout, fileName, m_list);
                hasTable = true;
                continue;
            }
            m_list.recordSkipped(Tr::tr("they are sheets without a link table"),
                                 Tr::tr("%1, sheet \"%2\"").arg(fileName, grid.name));
            if (layout && layout->findColumn(SheetField::Port, 1) >= 0)
                grid.throwParseError(
                    grid.rows[layout->firstRow - 1],
                    Tr::tr("The table has ports but no devices. From NetBox, export all data, or add the "
                           "columns Device A and Device B.") +
                        ' ' + getColumnMappingHint());
            if (layout)
                hint = Tr::tr("If it is a sheet: %1").arg(layout->ambiguities.join(' ') + ' ' + getColumnMappingHint());
        }
        if (!hasTable)
            throwUnknownFormatError(hint);
    }

    static QString getColumnMappingHint()
    {
        return Tr::tr("Map the columns in the GUI, or with --columns a-device=A,a-port=B,b-device=C,b-port=D.");
    }

    void convertDiscoveredFabric()
    {
        if (!m_list.links().empty())
            throw ParseError{0, Tr::tr("A capture identifies devices by GUID and the other files by name, so they "
                                       "cannot be merged into one plan. Import one and compare it with the other.")};
        m_result.notes << m_discovered.notes << m_list.formatNotes();
        m_result.plan = buildPlanFromDiscovery(m_discovered, m_result.notes);
        if (m_result.plan.cables().size() == 0)
            throw ParseError{0, Tr::tr("The capture is truncated or contains no links.")};
        inferModelsAndRails();
        m_result.notes << Tr::tr("A capture does not include GPUs, transceivers, cables or lengths, so the cabling is "
                                 "not checked or priced.");
    }

    void convertLinkList()
    {
        m_result.notes << m_list.formatNotes();
        m_result.plan = buildPlanFromList(m_list, m_options.assumedSpeed, m_result.notes);
        inferModelsAndRails();
        if (const auto assumedCount = std::ranges::count_if(m_result.plan.cables(), hasAssumedSpeed); assumedCount > 0)
            m_result.notes << Tr::tr("No speed is specified for %Ln link(s). The simulation uses the port speed if the "
                                     "model is known, and %1 otherwise.",
                                     nullptr, int(assumedCount))
                                  .arg(toDisplayString(m_options.assumedSpeed));
        m_result.notes << Tr::tr(
            "The files do not specify transceivers or cable parts, so the cabling is not checked or priced.");
    }

    void inferModelsAndRails()
    {
        Catalog catalog = m_catalog;
        for (const DevicePartPtr &part : m_result.parts)
            catalog.add(part);
        m_result.notes.prepend(formatImportSummary(m_result.plan));
        recogniseModels(m_result.plan, catalog, m_result.notes);
        inferRails(m_result.plan, m_result.notes);
    }

    void addSampleDevices()
    {
        if (m_result.parts.empty())
            throw ParseError{
                0, (QStringList{Tr::tr("There is no link or part to import.")} + m_result.notes + m_list.formatNotes())
                       .join(' ')};
        for (const DevicePartPtr &part : m_result.parts)
            m_result.plan.put(Device{.name = part->id, .part = part, .phase = BuildPhase::Installed});
    }

    const Catalog &m_catalog;
    const ImportOptions &m_options;
    DiscoveredFabric m_discovered;
    LinkList m_list;
    std::vector<LldpView> m_views;
    ImportResult m_result;
};

} // namespace

Result<ImportResult> importFiles(const Catalog &catalog, const QStringList &paths, const ImportOptions &options)
{
    Importer importer(catalog, options);
    for (const QString &path : paths) {
        const Result<bool> added = readMaybeGzipped(path).and_then([&](const QByteArray &bytes) {
            return catchParseError(path, [&] { return importer.addFile(bytes, QFileInfo(path).fileName()); });
        });
        if (!added)
            return makeError(added.error());
    }
    return catchParseError(joinTruncated(paths, 3),
                           [&] { return importer.finish(QFileInfo(paths.value(0)).baseName()); });
}

bool isPlanFile(const QString &path)
{
    const QByteArray start = readFilePrefix(path, 1 << 12);
    return QFileInfo(path).suffix().compare("railyard", Qt::CaseInsensitive) == 0 || start.contains("railyard-plan:") ||
           (start.startsWith("PK") && start.contains("plan.yaml"));
}

Result<ImportResult> loadOrImport(const Catalog &catalog, const QStringList &paths, const ImportOptions &options)
{
    if (paths.size() == 1 && isPlanFile(paths[0]))
        return loadPlan(paths[0]).transform([](Plan plan) { return ImportResult{std::move(plan)}; });
    return importFiles(catalog, paths, options);
}

std::vector<SheetSample> sampleSheets(const QStringList &paths)
{
    constexpr std::size_t sampleRows = 30;
    std::vector<SheetSample> samples;
    for (const QString &path : paths) {
        const Result<QByteArray> bytes = readMaybeGzipped(path);
        if (!bytes || isPlanFile(path) || detectFormat(*bytes) != FileFormat::Sheets)
            continue;
        for (Grid &grid : catchParseError(path, [&] {
                              return readGrids(*bytes, looksLikeLinkHeader);
                          }).value_or(std::vector<Grid>())) {
            const std::optional<SheetLayout> layout = guessLayout(grid);
            if (!layout || std::ranges::any_of(samples, [&](const SheetSample &sample) {
                    return sample.layout.signature() == layout->signature();
                }))
                continue;
            grid.rows.resize(std::min(grid.rows.size(), layout->firstRow + sampleRows));
            samples.push_back({grid.name.isEmpty() ? QFileInfo(path).fileName() : grid.name, std::move(grid), *layout});
        }
    }
    return samples;
}

} // namespace railyard
