#include "views/racks/rack_page.h"

#include "model/layout/floor_edits.h"
#include "views/racks/rack_focus.h"
#include "views/tables/page_pane.h"

#include <QLineEdit>

namespace railyard {
namespace {

using RackSet = std::set<RackId>;

template <typename Change>
void changeRacks(Plan &plan, const RackSet &racks, Change change)
{
    for (const RackId id : racks) {
        Rack rack = plan.racks()[id];
        change(rack);
        plan.put(std::move(rack));
    }
}

void addRackFields(InspectorPage &page, const RackSet &racks)
{
    const auto getCommonValue = [&](auto property) {
        return findCommonValue(racks, [&](RackId id) { return property(page.plan().racks()[id]); });
    };
    QLineEdit *name =
        page.addField(Tr::tr("Name"), getCommonValue([](const Rack &rack) { return rack.name; }).value_or(QString()),
                      [racks](Plan &plan, const QString &text) { return renameRacks(plan, racks, text); });
    name->setPlaceholderText(Tr::tr("B gives B01, B02…"));
    addMultiValueField(page, Tr::tr("Height (U)"),
                       getCommonValue([](const Rack &rack) { return toDisplayString(rack.unitCount); }), {},
                       [racks](Plan &plan, const QString &text) {
                           return parseIntegerInRange(text, 1, maxRackUnitCount).transform([&](int units) {
                               changeRacks(plan, racks, [&](Rack &rack) { rack.unitCount = units; });
                           });
                       });
    addMultiValueField(page, Tr::tr("Limit (kW)"), getCommonValue([](const Rack &rack) {
                           return rack.maxWatts ? QLocale().toString(rack.maxWatts->value / 1000) : QString();
                       }),
                       Tr::tr("None"), [racks](Plan &plan, const QString &text) -> Result<void> {
                           const auto setLimit = [&](std::optional<Watts> limit) {
                               changeRacks(plan, racks, [&](Rack &rack) { rack.maxWatts = limit; });
                           };
                           if (!text.trimmed().isEmpty())
                               return parseNumberInRange(text, 0, 10'000).transform([&](double kilowatts) {
                                   setLimit(Watts{kilowatts * 1000});
                               });
                           setLimit(std::nullopt);
                           return {};
                       });
    addMultiValueField(page, Tr::tr("Blocked U"),
                       getCommonValue([](const Rack &rack) { return formatUnitRanges(rack.blockedUnits); }),
                       Tr::tr("e.g. 1-2, 48"), [racks](Plan &plan, const QString &text) {
                           int maxUnits = 1;
                           for (const RackId id : racks)
                               maxUnits = std::max(maxUnits, plan.racks()[id].unitCount);
                           return parseUnitRanges(text, maxUnits).transform([&](const std::vector<int> &units) {
                               changeRacks(plan, racks, [&](Rack &rack) { rack.blockedUnits = units; });
                           });
                       });
    addCheckBox(page, Tr::tr("Network rack"), getCommonValue([](const Rack &rack) { return rack.isForNetwork; }),
                [racks](Plan &plan, bool isChecked) {
                    changeRacks(plan, racks, [&](Rack &rack) { rack.isForNetwork = isChecked; });
                });
}

void addLoadRows(InspectorPage &page, const RackFocus &focus, const RackSet &racks)
{
    RackLoad sum;
    int units = 0;
    for (const RackId rack : racks) {
        const RackLoad &load = focus.load(rack);
        units += page.plan().racks()[rack].unitCount;
        sum.usedUnits += load.usedUnits;
        sum.watts += load.watts;
        sum.opticsWatts += load.opticsWatts;
        sum.isEstimated |= load.isEstimated;
        sum.unknownDeviceCount += load.unknownDeviceCount;
    }
    page.addValueRow(Tr::tr("Space"), Tr::tr("%1 of %2 U").arg(toDisplayString(sum.usedUnits), toDisplayString(units)));
    page.addValueRow(Tr::tr("Power"), formatRackPower(sum));
    if (sum.unknownDeviceCount > 0)
        return;
    page.addValueRow(Tr::tr("Optics power"), toDisplayString(sum.opticsWatts));
    page.addValueRow(Tr::tr("Heat load"), (sum.isEstimated ? Tr::tr("about %1 BTU/h") : Tr::tr("%1 BTU/h"))
                                              .arg(toDisplayString(toBtuPerHour(sum.watts))));
}

void addCrossTrays(InspectorPage &page, int hall)
{
    const std::vector<Millimetres> &trays = page.plan().header.halls[hall].crossTrays;
    for (int tray = 0; tray < std::ssize(trays); ++tray)
        page.addField(Tr::tr("Tray %1 at (m)").arg(tray + 1), QLocale().toString(toMetres(trays[tray])),
                      [=](Plan &plan, const QString &text) -> Result<void> {
                          std::vector<Millimetres> &crossTrays = plan.header.halls[hall].crossTrays;
                          if (!text.trimmed().isEmpty())
                              return parseNumberInRange(text, -1e5, 1e5).transform([&](double x) {
                                  crossTrays[tray] = metres(x);
                              });
                          crossTrays.erase(crossTrays.begin() + tray);
                          return {};
                      });
    page.addText(trays.empty() ? Tr::tr("Without a cross tray, cables can cross between rows anywhere.")
                               : Tr::tr("Clear a tray's field to remove it."),
                 TextStyle::Muted);
}

void addHallSection(InspectorPage &page, const RackFocus &focus)
{
    const int hall = focus.hall();
    const Hall &hallData = page.plan().header.halls[hall];
    page.addField(Tr::tr("Hall name"), hallData.name,
                  [hall](Plan &plan, const QString &text) {
                      plan.header.halls[hall].name = text.trimmed();
                      return Result<void>();
                  })
        ->setPlaceholderText(getHallName(page.plan(), hall));
    if (hall > 0)
        page.addLengthField(Tr::tr("Distance"), hallData.distance, {},
                            [hall](Plan &plan, std::optional<Millimetres> distance) {
                                plan.header.halls[hall].distance = distance.value_or(Millimetres{});
                                return Result<void>();
                            });
    RackSet racks;
    for (const Rack &rack : page.plan().racks())
        if (rack.hall == hall)
            racks.insert(rack.id);
    page.addValueRow(Tr::tr("Racks"), toDisplayString(double(racks.size())));
    if (focus.racks().empty() && !racks.empty())
        addLoadRows(page, focus, racks);
    addCrossTrays(page, hall);
    if (page.plan().header.halls.size() > 1)
        page.addButtons({{Tr::tr("Delete hall"), Tr::tr("Its devices stay in the plan, unracked"),
                          [hall](Plan &plan) { return removeHall(plan, hall); }}});
}

} // namespace

void fillRackPage(InspectorPage &page, const RackFocus &focus)
{
    const RackSet &racks = focus.racks();
    if (racks.empty()) {
        page.addText(getHallName(page.plan(), focus.hall()), TextStyle::Title);
        page.addText(Tr::tr("Click a rack to edit it, or double-click it to see its row."), TextStyle::Muted);
    } else {
        page.addText(racks.size() == 1 ? Tr::tr("Rack %1").arg(page.plan().racks()[*racks.begin()].name)
                                       : Tr::tr("%Ln rack(s)", nullptr, int(racks.size())),
                     TextStyle::Title);
        page.addFindings([&](const Finding &finding) {
            return (finding.rule == Rule::RackSpace || finding.rule == Rule::RackPower) &&
                   racks.contains(page.plan().devices()[finding.cages[0].device].rackPosition->rack);
        });
        addRackFields(page, racks);
        addLoadRows(page, focus, racks);
        page.addHeading(getHallName(page.plan(), focus.hall()));
    }
    addHallSection(page, focus);
}

} // namespace railyard
