#include "views/tables/devices_table.h"

#include "model/editing/naming.h"
#include "model/layout/floor_edits.h"
#include "model/layout/placement.h"
#include "model/plan/labels.h"
#include "model/rules/rack_load.h"
#include "views/tables/page_pane.h"

#include <QLineEdit>

namespace railyard {
namespace {

class DeviceSheet final : public Sheet {
public:
    explicit DeviceSheet(AnalysisPtr analysis) : m_analysis(std::move(analysis))
    {
        for (const Device &device : m_analysis->plan().devices())
            m_devices.push_back(device.id);
    }

    const std::vector<Column> &columns() const override
    {
        static const std::vector<Column> columnList{{"name", Tr::tr("Name")},
                                                    {"kind", Tr::tr("Kind")},
                                                    {"model", Tr::tr("Model")},
                                                    {"group", Tr::tr("Group")},
                                                    {"hall", Tr::tr("Hall")},
                                                    {"rack", Tr::tr("Rack")},
                                                    {"u", Tr::tr("U"), true},
                                                    {"cables", Tr::tr("Cables"), true},
                                                    {"optics_w", Tr::tr("Optics (W)"), true, 1}};
        return columnList;
    }

    int rowCount() const override { return int(m_devices.size()); }

    std::vector<Cell> row(int index) const override
    {
        const Plan &plan = m_analysis->plan();
        const Device &device = plan.devices()[m_devices[index]];
        const Rack *rack = device.rackPosition ? &plan.racks()[device.rackPosition->rack] : nullptr;
        return {device.name,
                device.part->isSwitch() ? formatTier(m_analysis->fabric().tier(device.id))
                                        : toDisplayString(device.part->kind),
                getModelName(*device.part),
                device.group,
                rack ? getHallName(plan, rack->hall) : Cell(),
                rack ? rack->name : Cell(),
                rack ? device.rackPosition->unit : Cell(),
                double(plan.getPluggedEnds(device.id).size()),
                device.part->isKnown() ? computeOpticsPower(plan, device).value : Cell()};
    }

    static DeviceId getDeviceForRow(const Sheet &sheet, int row)
    {
        return static_cast<const DeviceSheet &>(sheet).m_devices[row];
    }

private:
    AnalysisPtr m_analysis;
    std::vector<DeviceId> m_devices;
};

std::shared_ptr<const Sheet> makeDeviceSheet(const AnalysisPtr &analysis)
{
    return std::make_shared<DeviceSheet>(analysis);
}

Result<void> moveToRackNamed(Plan &plan, const std::vector<DeviceId> &devices, const QString &name)
{
    if (name.isEmpty()) {
        unrackDevices(plan, devices);
        return {};
    }
    const auto rack = std::ranges::find(plan.racks(), name, &Rack::name);
    return rack == plan.racks().end() ? makeError(Tr::tr("There is no rack named %1.").arg(name))
                                      : placeInRack(plan, devices, rack->id);
}

} // namespace

DevicesTable::DevicesTable(Document &document, QWidget *parent)
    : SheetPane(document,
                {makeDeviceSheet, tr("Devices"), tr("No devices yet. Drag one from the palette to the canvas."), {}},
                parent)
{
    addRowEditor([this](InspectorPage &page) { fillEditor(page); });
}

QString DevicesTable::formatSummary(const ArrangedSheet &arranged) const
{
    return formatFilterSummary(arranged, tr("%Ln device(s)", nullptr, arranged.sheet->rowCount()));
}

void DevicesTable::addToSelection(const Sheet &sheet, int row, Selection &selection) const
{
    selection.devices.insert(DeviceSheet::getDeviceForRow(sheet, row));
}

bool DevicesTable::isSelected(const Sheet &sheet, int row, const Selection &selection) const
{
    return selection.devices.contains(DeviceSheet::getDeviceForRow(sheet, row));
}

void DevicesTable::fillEditor(InspectorPage &page) const
{
    const Plan &plan = page.plan();
    std::vector<DeviceId> devices;
    for (const int row : visibleRows().rows)
        if (isSelected(*visibleRows().sheet, row, document().selection()))
            devices.push_back(DeviceSheet::getDeviceForRow(*visibleRows().sheet, row));
    if (devices.empty())
        return page.addText(tr("Select the rows to edit together."), TextStyle::Muted);
    const auto getCommonValue = [&](auto property) {
        return findCommonValue(devices, [&](DeviceId id) { return property(plan.devices()[id]); });
    };

    page.addField(
            tr("Name"), devices.size() == 1 ? plan.devices()[devices[0]].name : QString(),
            [devices](Plan &changed, const QString &pattern) { return renameByPattern(changed, devices, pattern); })
        ->setPlaceholderText(tr("gpu-## numbers the rows from the top"));
    addMultiValueField(page, tr("Group"), getCommonValue([](const Device &device) { return device.group; }), tr("None"),
                       [devices](Plan &changed, const QString &group) {
                           for (const DeviceId id : devices)
                               changed.modify(id).group = group.trimmed();
                           return Result<void>();
                       });
    addModelChoice(page, {devices.begin(), devices.end()});
    addMultiValueField(page, tr("Rack"), getCommonValue([&](const Device &device) {
                           return device.rackPosition ? plan.racks()[device.rackPosition->rack].name : QString();
                       }),
                       tr("None"), [devices](Plan &changed, const QString &name) {
                           return moveToRackNamed(changed, devices, name.trimmed());
                       });
}

} // namespace railyard
