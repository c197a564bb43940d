#pragma once

#include <QString>

#include <cmath>
#include <compare>
#include <cstdint>
#include <optional>

namespace railyard {

template <typename Tag, typename Number>
struct Quantity {
    Number value{};

    auto operator<=>(const Quantity &) const = default;
    Quantity &operator+=(Quantity other)
    {
        value += other.value;
        return *this;
    }
    friend Quantity operator+(Quantity a, Quantity b) { return {a.value + b.value}; }
    friend Quantity operator-(Quantity a, Quantity b) { return {a.value - b.value}; }
    friend Quantity operator*(Quantity a, Number factor) { return {a.value * factor}; }
};

using Millimetres = Quantity<struct MillimetresTag, std::int64_t>;
using Mbps = Quantity<struct MbpsTag, std::int64_t>;
using Bytes = Quantity<struct BytesTag, std::int64_t>;
using Seconds = Quantity<struct SecondsTag, double>;
using Decibels = Quantity<struct DecibelsTag, double>;
using Watts = Quantity<struct WattsTag, double>;
using Dollars = Quantity<struct DollarsTag, double>;

inline Millimetres metres(double count)
{
    return {std::llround(count * 1000)};
}
inline double toMetres(Millimetres length)
{
    return double(length.value) / 1000;
}
inline Mbps gbps(double count)
{
    return {std::llround(count * 1000)};
}
inline double toGbps(Mbps rate)
{
    return double(rate.value) / 1000;
}
inline double toBytesPerSecond(Mbps rate)
{
    return double(rate.value) * 1e6 / 8;
}

/// Lane count and lane rate. Speeds with equal totals can differ: 2 x 100G never links to 4 x 50G.
struct Speed {
    int lanes = 0;
    Mbps laneRate;

    Mbps total() const { return laneRate * lanes; }
    bool operator==(const Speed &) const = default;
};

/// Removes the floating-point error that sums of prices and watts would otherwise show in a file.
inline double roundToHundredths(double number)
{
    return std::round(number * 100) / 100;
}

/// Returns the shortest exact representation of `number`, independent of the locale. For files.
QString toCanonicalString(double number);

// The following functions format in the user's locale, for display.
QString toDisplayString(double number, int decimals = 0);
QString toDisplayString(Millimetres length);
QString toDisplayString(Mbps rate);
QString toDisplayString(Bytes size);
QString toDisplayString(Seconds time);
QString toDisplayString(Decibels loss);
QString toDisplayString(Watts power);
QString toDisplayString(Dollars price);
QString toDisplayString(Speed speed);

/// Selects the unit for toDisplayString(Millimetres) and parseLength(). Files and part numbers stay in metres. Call
/// before any thread starts.
void setDisplayInFeet(bool inFeet);
/// Parses "2.5 m", "8 ft", or a bare number in the display unit, from 0 to 1,000 km.
std::optional<Millimetres> parseLength(QString text);

/// Reads "8GiB", "512 kB" or "4096". As in nccl-tests, a bare K, M or G counts in powers of two.
std::optional<Bytes> parseBytes(const QString &text);

} // namespace railyard
