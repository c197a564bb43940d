#pragma once

#include "model/core/enum_names.h"
#include "model/core/units.h"

#include <optional>
#include <vector>

namespace railyard {

enum class Protocol : std::uint8_t { InfiniBand, Ethernet };
inline const EnumNames<Protocol> protocolNames{{Protocol::InfiniBand, "ib"}, {Protocol::Ethernet, "ethernet"}};
QString toDisplayString(Protocol protocol);

struct Protocols {
    bool infiniBand = true;
    bool ethernet = true;

    bool has(Protocol protocol) const { return protocol == Protocol::InfiniBand ? infiniBand : ethernet; }
    std::optional<Protocol> getSoleProtocol() const;
};

/// A range of a cage's lanes that the network OS treats as one port. Lanes are 0-based.
struct LogicalPort {
    int firstLane = 0;
    Speed speed;

    int endLane() const { return firstLane + speed.lanes; }
    bool operator==(const LogicalPort &) const = default;
};

/// How a cage's lanes are divided into logical ports. Each port starts where the one before it ends.
struct Mode {
    std::vector<LogicalPort> ports;

    /// Parses PORTSxGBPS/LANES, with "+" between runs of different speeds: "2x400/4", "2x400/2+1x800/4".
    static std::optional<Mode> parse(QStringView text);
    /// Returns the format that parse() reads.
    QString toString() const;

    int portCount() const { return int(ports.size()); }
    bool isMixed() const;
    std::optional<int> findPortOnLane(int lane) const;
    bool operator==(const Mode &) const = default;
};

/// "2x400G (4 × 100G)": ports and their speed, then the lanes of one port.
QString toDisplayString(const Mode &mode);

} // namespace railyard
