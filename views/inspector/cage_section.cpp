#include "views/inspector/inspector_page.h"

#include "model/cabling/cable_ports.h"
#include "model/cabling/connect.h"
#include "model/physical/physical_channel.h"
#include "model/plan/labels.h"
#include "model/plan/removal.h"
#include "views/common/theme.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace railyard {
namespace {

/// The cage's lanes, with a bracket over those of each logical port.
class LaneStrip final : public QWidget {
public:
    LaneStrip(int lanes, Mode mode, QStringList names)
        : m_laneCount(lanes), m_mode(std::move(mode)), m_names(std::move(names))
    {
        setFixedHeight(2 * fontMetrics().height() + 16);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        const Theme &theme = Theme::current();
        const double laneWidth = double(width()) / m_laneCount;
        const double middle = height() / 2.0;
        for (int lane = 0; lane < m_laneCount; ++lane) {
            const QRectF cell(lane * laneWidth + 1, middle + 1, laneWidth - 2, middle - 2);
            painter.fillRect(cell, m_mode.findPortOnLane(lane) ? theme.surface : theme.window);
            painter.setPen(theme.border);
            painter.drawRect(cell);
            painter.setPen(theme.mutedText);
            painter.drawText(cell, Qt::AlignCenter, toDisplayString(lane + 1));
        }
        for (int port = 0; port < m_mode.portCount(); ++port) {
            const LogicalPort &lanes = m_mode.ports[port];
            const QRectF span(lanes.firstLane * laneWidth + 1, 0, lanes.speed.lanes * laneWidth - 1, middle - 2);
            painter.fillRect(QRectF(span.left(), span.bottom() - 2, span.width(), 3), theme.accent);
            painter.setPen(theme.text);
            painter.drawText(span, Qt::AlignCenter,
                             fontMetrics().elidedText(m_names[port], Qt::ElideLeft, int(span.width())));
        }
    }

private:
    int m_laneCount;
    Mode m_mode;
    QStringList m_names;
};

/// Returns the listed modes and, if the cage allows mixed ports, each combination of halves of two modes.
std::vector<Mode> listValidModes(const CageType &type)
{
    std::vector<Mode> modes;
    modes.reserve(type.modes.size());
    for (const ModeOption &option : type.modes)
        modes.push_back(option.mode);
    for (const ModeOption &low : type.allowsMixedPorts ? type.modes : std::vector<ModeOption>())
        for (const ModeOption &high : type.modes) {
            Mode mixed;
            std::ranges::copy_if(low.mode.ports, std::back_inserter(mixed.ports),
                                 [&](const LogicalPort &port) { return 2 * port.endLane() <= type.lanes; });
            const bool isHalf = !mixed.ports.empty() && 2 * mixed.ports.back().endLane() == type.lanes;
            std::ranges::copy_if(high.mode.ports, std::back_inserter(mixed.ports),
                                 [&](const LogicalPort &port) { return 2 * port.firstLane >= type.lanes; });
            if (isHalf && mixed.isMixed() && low.mode.ports[0].speed.laneRate == high.mode.ports[0].speed.laneRate)
                modes.push_back(mixed);
        }
    return modes;
}

void addModeChoice(InspectorPage &page, const CageView &cage)
{
    std::vector<Mode> modes = listValidModes(cage.type());
    if (!std::ranges::contains(modes, *cage.mode))
        modes.push_back(*cage.mode);
    std::vector<InspectorPage::Choice> choices;
    for (const Mode &mode : modes) {
        const ModeOption option = findModeOption(cage.type(), mode).value_or(ModeOption{});
        QStringList notes{toDisplayString(mode)};
        if (option.protocols.getSoleProtocol() && !cage.type().protocols.getSoleProtocol())
            notes << toDisplayString(*option.protocols.getSoleProtocol());
        if (option.oddCagesOnly)
            notes << Tr::tr("odd cages only");
        if (option.disablesNextCage)
            notes << Tr::tr("disables the next cage");
        choices.push_back({notes.join(" · "),
                           option.needsSplitProfile ? Tr::tr("Needs the split-ready profile and a reboot.") : QString(),
                           makeInfallibleOperation([ref = cage.ref, mode](Plan &plan) { setMode(plan, ref, mode); })});
    }
    page.addChoice(Tr::tr("Mode"), choices, int(std::ranges::find(modes, *cage.mode) - modes.begin()));
}

void addSettings(InspectorPage &page, const CageView &cage)
{
    const CageRef ref = cage.ref;
    if (!cage.type().protocols.getSoleProtocol() || cage.setup->protocol) {
        std::vector<InspectorPage::Choice> choices;
        for (const std::optional<Protocol> protocol :
             {std::optional<Protocol>(), {Protocol::InfiniBand}, {Protocol::Ethernet}})
            choices.push_back({protocol ? toDisplayString(*protocol) : Tr::tr("Same as peer"),
                               {},
                               makeInfallibleOperation([=](Plan &plan) { plan.modify(ref).protocol = protocol; })});
        page.addChoice(Tr::tr("Protocol"), choices, cage.setup->protocol ? 1 + int(*cage.setup->protocol) : 0);
    }
    if (cage.type().protocols.ethernet) {
        std::vector<InspectorPage::Choice> choices;
        for (const auto &[fec, name] : {std::pair{Fec::ReedSolomon, Tr::tr("Reed-Solomon")},
                                        {Fec::FireCode, Tr::tr("Fire code")},
                                        {Fec::None, Tr::tr("None")}})
            choices.push_back(
                {name, {}, makeInfallibleOperation([ref, fec = fec](Plan &plan) { plan.modify(ref).fec = fec; })});
        page.addChoice(Tr::tr("FEC"), choices, int(cage.setup->fec));
    }
    if (cage.module)
        page.addField(Tr::tr("Firmware"), cage.setup->firmware,
                      [ref](Plan &plan, const QString &firmware) {
                          plan.modify(ref).firmware = firmware.trimmed();
                          return Result<void>();
                      })
            ->setPlaceholderText(Tr::tr("Unknown"));
}

/// For a free port or loose leg, offers the devices that it could connect to.
void addDestinations(InspectorPage &page, const QString &name, const QString &state, PortRef port)
{
    constexpr int maxListed = 400;
    std::vector<InspectorPage::Choice> choices{{state}};
    for (const Device &device : page.plan().devices())
        if (device.id != port.device && std::ssize(choices) <= maxListed &&
            std::ssize(page.plan().getPluggedEnds(device.id)) < 2 * device.part->slotCount())
            choices.push_back({device.name, {}, [&document = page.document(), port, to = device.id](Plan &plan) {
                                   return connectEnds(plan, document.catalog(), {port.device, port.cage, port.port},
                                                      {to})
                                       .transform([](CableId) {});
                               }});
    page.addChoice(name, choices, 0);
}

void addPort(InspectorPage &page, const CageView &cage, int index)
{
    const Plan &plan = page.plan();
    const PortRef port{cage.ref.device, cage.ref.cage, index};
    QString name = formatPortName(*cage.device, port.cage, index);
    if (const std::optional<int> gpu = cage.cage->findGpuOnLane(cage.mode->ports[index].firstLane))
        name = Tr::tr("%1\nGPU %2").arg(name, toDisplayString(*gpu));
    const std::optional<CableEnd> end = plan.findCableEnd(getPortSocket(plan, port));
    if (const std::optional<CableEnd> loose = findLooseEnd(plan, port))
        return addDestinations(page, name, Tr::tr("Leg %1 is unconnected: connect to…").arg(std::max(1, loose->end)),
                               port);
    if (!end)
        return isPortFree(plan, port) ? addDestinations(page, name, Tr::tr("Free: connect to…"), port)
                                      : page.addValueRow(name, Tr::tr("Lanes not supported by the plug"));

    QString peerText = formatLabel(end->cable);
    const auto usesPort = [&](const Link &link) { return link.a == port || link.b == port; };
    if (const auto link = std::ranges::find_if(page.analysis().links(), usesPort);
        link != page.analysis().links().end()) {
        const CableLeg leg = link->a == port ? link->legs.front() : link->legs.back();
        peerText = formatEndpoint(plan, getOtherEnd(*link, port));
        if (plan.cables()[leg.cable].ends.size() > 2)
            peerText = Tr::tr("Leg %1: %2").arg(toDisplayString(leg.leg), peerText);
        if (!link->up)
            peerText = Tr::tr("%1 (down)").arg(peerText);
    }
    page.addRow(name, createLinkButton(
                          peerText, [&document = page.document(), end] { document.select({.cables = {end->cable}}); }));
}

} // namespace

void fillCageSection(InspectorPage &page, CageRef ref)
{
    const CageView cage(page.plan(), ref);
    const bool isKnown = cage.device->part->isKnown();
    const QString name = formatCageName(*cage.device, ref.cage);
    page.addHeading(
        isKnown ? Tr::tr("%1 · %2").arg(name.left(1).toUpper() + name.mid(1), toDisplayString(cage.type().shell))
                : name);
    if (isKnown) {
        addModuleChoice(page, Tr::tr("Transceiver"), ref);
        addModeChoice(page, cage);
        QStringList names;
        for (int port = 0; port < cage.mode->portCount(); ++port)
            names << formatPortName(*cage.device, ref.cage, port);
        page.addFullWidthRow(new LaneStrip(cage.type().lanes, *cage.mode, names));
    }
    for (int port = 0; port < cage.mode->portCount(); ++port)
        addPort(page, cage, port);
    if (isKnown)
        addSettings(page, cage);
}

} // namespace railyard
