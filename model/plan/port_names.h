#pragma once

#include "model/plan/plan.h"

#include <QHash>

// The names that other tools use for a port.
namespace railyard {

/// Returns how many InfiniBand port numbers each cage of the switch occupies; a split profile doubles this for all
/// cages.
int countIbPortsPerCage(const Device &device);
/// Returns the 1-based port number that ibnetdiscover reports.
int getIbPortNumber(const Device &device, int cage, int port);

struct AdapterPort {
    QString card; ///< "mlx5_3".
    int number = 1;
    bool isAssumed =
        false; ///< True if the server's definition does not name the card, so cards are numbered in GPU order.
};
/// Returns the adapter port of each logical port of `host`, by cage.
std::vector<std::vector<AdapterPort>> listAdapterPorts(const Device &host);

/// Returns one key for all equivalent spellings: "Port 07" and "7"; "Et3/1" and "Ethernet3/1"; "HCA-1" and "mlx5_0/P1".
QString normalizePortName(const QString &name);

/// Returns the key of every name of the device's ports, the most reliable names first.
std::vector<std::pair<QString, PortRef>> listPortKeys(const Device &device);
std::optional<PortRef> findPort(const Device &device, const QString &name);

} // namespace railyard
