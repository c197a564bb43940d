#pragma once

#include "model/plan/plan.h"

// Display names of the objects in a plan.
namespace railyard {

/// "C0042": printed on the cable, and stable for the life of the plan.
QString formatLabel(CableId cable);
/// Returns the cable that carries the label (the trunk, for a trunk member) and the strand number within it.
std::pair<CableId, std::optional<int>> findSheath(const Cable &cable);
/// "C0042", or "C0513.8" for a strand of a trunk.
QString formatLabel(const Cable &cable);
QString formatPartNumber(const Cable &cable);
/// Returns the part id without the length, so that equal faults get equal messages.
QString getFamilyName(const Cable &cable);
/// Returns the part's name up to its first comma.
QString getModelName(const Part &part);

QString formatTier(Tier tier);

/// The port's name in the network OS, or on the host's faceplate.
QString formatPortName(const Device &device, int cage, int port);
/// "cage 7" on a switch, "OSFP4" on a server, "position 3" on a panel.
QString formatCageName(const Device &device, int cage);
/// Returns the ports that `socket` serves, or the position and side of a panel: where an installer plugs the cable in.
QString formatSocketName(const Plan &plan, Socket socket);

// The following functions prefix the device name.
QString formatEndpoint(const Plan &plan, PortRef port);
QString formatEndpoint(const Plan &plan, CageRef cage);
QString formatEndpoint(const Plan &plan, Socket socket);

/// "A01 U12"; empty for a device that is in no rack.
QString formatRackPosition(const Plan &plan, const Device &device);

std::optional<DeviceId> findDevice(const Plan &plan, const QString &name);

/// Allocates unused device names: "leaf-01", "leaf-02".
class NameAllocator {
public:
    explicit NameAllocator(const Plan &plan);
    /// Returns the next unused name with the stem of `templateName`: "leaf" and "leaf-07" have the same stem.
    QString allocateName(const QString &templateName);

private:
    std::map<QString, int> m_maxNumberByStem;
};

} // namespace railyard
