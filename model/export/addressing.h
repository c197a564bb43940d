#pragma once

#include "model/analysis/analysis.h"
#include "model/core/result.h"
#include "model/plan/document_data.h"

namespace railyard {

Result<void> checkPools(const AddressPools &pools);

/// A /31 for each link, and a loopback and an AS number for each switch, of the Ethernet compute and storage networks.
/// They are derived from cable and device ids, so an edit renumbers nothing that it did not change.
struct Addressing {
    std::map<PortRef, QString> ports; ///< Addresses without the prefix length.
    std::map<DeviceId, QString> loopbacks;
    /// Following RFC 7938: each leaf has its own AS number, and switches above the same switches share one.
    std::map<DeviceId, std::uint32_t> asNumbers;
};

Result<Addressing> assignAddresses(const Analysis &analysis, const AddressPools &pools);

} // namespace railyard
