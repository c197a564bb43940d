// The point-to-point sheets of NVIDIA's Cable Validation Tool.
#include "model/core/invariant_locale.h"
#include "model/export/export_names.h"
#include "model/export/writers.h"
#include "model/formats/sheet_text.h"
#include "model/formats/xlsx_writer.h"
#include "model/plan/labels.h"

namespace railyard {
namespace {

class P2pSheets {
public:
    // The sixth heading is as NVIDIA prints it, though the column holds the far end's U.
    StoredSheet infiniBand = StoredSheet::fromHeadings("Rack,U,Name,HCA/Port,Rack,Name,Name,Port");
    StoredSheet ethernet = StoredSheet::fromHeadings("A-Node Name,A-Type,A-Port,Z-Node Name,Z-Type,Z-Port");
    std::map<QString, int> numberByCard;

    P2pSheets(const FilteredPlan &filtered, QStringList &notes) : m_plan(filtered.plan()), m_adapters(m_plan)
    {
        for (const Link *link : filtered.listLinks()) {
            const PortRef first = findHostEnd(m_plan, *link).value_or(link->a);
            const bool isInfiniBand = link->protocol == Protocol::InfiniBand;
            std::vector<Cell> cells;
            for (const PortRef &port : {first, getOtherEnd(*link, first)})
                isInfiniBand ? appendInfiniBandEnd(cells, port) : appendEthernetEnd(cells, port);
            (isInfiniBand ? infiniBand : ethernet).addRow(std::move(cells));
        }
        m_adapters.addNote(notes);
        if (m_secondPortCount > 0)
            notes << UserMessage::tr("The tool has no name for the second port of an HCA. %Ln such port(s) are listed "
                                     "under the HCA's number.",
                                     nullptr, m_secondPortCount);
        if (ethernet.rowCount() > 0)
            notes << UserMessage::tr(
                "Host Ethernet ports use their faceplate names. Replace them with the hosts' interface names.");
    }

private:
    /// By default the tool maps port n to mlx5_(n-1), so cards are numbered to match.
    int assignHostPortNumber(const AdapterPort &port)
    {
        constexpr int firstOtherNumber = 101;
        const QString key = normalizePortName(port.card);
        m_secondPortCount += int(port.number > 1);
        const int defaultNumber = key.startsWith("mlx5_") ? key.mid(5).toInt() + 1 : 0;
        return numberByCard
            .try_emplace(defaultNumber > 0 ? key : port.card,
                         defaultNumber > 0 ? defaultNumber : firstOtherNumber + int(numberByCard.size()))
            .first->second;
    }

    void appendInfiniBandEnd(std::vector<Cell> &cells, PortRef port)
    {
        const Device &device = m_plan.devices()[port.device];
        QString name = formatPortName(device, port.cage, port.port);
        if (device.part->isHost())
            name = QString::number(assignHostPortNumber(m_adapters[port]));
        else if (device.part->isKnown() && name.startsWith("1/"))
            name = name.mid(2);
        cells.insert(cells.end(), {device.rackPosition ? m_plan.racks()[device.rackPosition->rack].name : Cell(),
                                   device.rackPosition ? device.rackPosition->unit : Cell(), device.name, name});
    }

    void appendEthernetEnd(std::vector<Cell> &cells, PortRef port) const
    {
        const Device &device = m_plan.devices()[port.device];
        cells.insert(cells.end(), {device.name, QString(device.part->isHost() ? "Host" : "Switch"),
                                   formatPortName(device, port.cage, port.port)});
    }

    const Plan &m_plan;
    AdapterPorts m_adapters;
    int m_secondPortCount = 0;
};

} // namespace

Result<QByteArray> writeP2pWorkbook(const FilteredPlan &filtered, QStringList &notes)
{
    const P2pSheets sheets(filtered, notes);
    std::vector<Tab> tabs{{"InfiniBand", &sheets.infiniBand}, {"Ethernet", &sheets.ethernet}};
    std::erase_if(tabs, [](const Tab &tab) { return tab.sheet->rowCount() == 0; });
    if (tabs.empty())
        return makeError(UserMessage::tr("There is no link to export."));
    return toXlsx(tabs, filtered.plan().header.settings.title);
}

Result<QByteArray> writeP2pCsv(const FilteredPlan &filtered, QStringList &notes)
{
    const P2pSheets sheets(filtered, notes);
    if (sheets.infiniBand.rowCount() > 0 && sheets.ethernet.rowCount() > 0)
        return makeError(UserMessage::tr(
            "InfiniBand and Ethernet links have different columns. Export a workbook, or one network."));
    return toCsv(sheets.ethernet.rowCount() > 0 ? sheets.ethernet : sheets.infiniBand);
}

QByteArray writeP2pAdapterMap(const FilteredPlan &filtered)
{
    QStringList repeatedNotes;
    std::map<int, QString> cards;
    for (const auto &[card, number] : P2pSheets(filtered, repeatedNotes).numberByCard)
        cards[number] = card;
    StoredSheet sheet = StoredSheet::fromHeadings("port,hca-name");
    for (const auto &[number, card] : cards)
        sheet.addRow({number, card});
    return toCsv(sheet);
}

} // namespace railyard
