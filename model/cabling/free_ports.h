#pragma once

#include "model/plan/plan.h"

namespace railyard {

/// The user's target: a device, and optionally one of its ports. On a panel, `cage` is a position and `port` a side.
struct Endpoint {
    DeviceId device{};
    std::optional<int> cage;
    int port = 0;

    bool operator==(const Endpoint &) const = default;
};

/// Returns the socket that serves `port`.
Socket getPortSocket(const Plan &plan, PortRef port);

/// Returns the loose cable end that a new cable from `port` would reuse: the port's leg of a splitter, or the far end
/// of an unconnected cable.
std::optional<CableEnd> findLooseEnd(const Plan &plan, PortRef port);

/// Returns whether a cable can still be connected to `port`.
bool isPortFree(const Plan &plan, PortRef port);

/// Returns the free ports that `endpoint` may denote, the most suitable for a cable to `peer` first. Of equivalent
/// ports, only the first is listed.
std::vector<PortRef> listCandidatePorts(const Plan &plan, const Endpoint &endpoint, DeviceId peer);

} // namespace railyard
