#pragma once

#include "model/plan/plan.h"

#include <QDate>

// The data that a plan stores for the documents of its buyers, installers and testers.
namespace railyard {

/// An amount in the plan's currency. The catalogue's prices are Dollars.
using Money = Quantity<struct MoneyTag, double>;

struct Pricing {
    QString currency = "USD"; ///< An ISO 4217 code.
    /// Units of `currency` per US dollar. If unset, only quoted parts have a price in another currency.
    std::optional<double> exchangeRate;
    std::map<QString, Money> quote; ///< By part number in upper case.
    std::map<PartKind, double> sparePercent;

    bool operator==(const Pricing &) const = default;
};

enum class PlanSection : std::uint8_t {
    Assumptions,
    Diagram,
    FloorPlan,
    Elevations,
    Faceplates,
    CutSheets,
    Trunks,
    Polarity,
    Breakouts,
    Bom,
    Findings
};
extern const EnumNames<PlanSection> planSectionNames;
QString toDisplayString(PlanSection section);

enum class Paper : std::uint8_t { A4, Letter };
inline const EnumNames<Paper> paperNames{{Paper::A4, "a4"}, {Paper::Letter, "letter"}};

enum class LabelStock : std::uint8_t { L7160, L7651, Avery5160, Avery5167, Tape9, Tape12 };
extern const EnumNames<LabelStock> labelStockNames;

/// The part of a plan that an export covers. An empty set selects everything.
struct ExportScope {
    std::set<RackId> racks;
    std::set<Network> networks;
    std::set<BuildPhase> phases;

    bool operator==(const ExportScope &) const = default;
};

struct ExportOptions {
    ExportScope scope;
    std::set<PlanSection> omittedSections;
    std::set<QString> omittedColumns; ///< Keys of the cable list.
    Paper paper = Paper::A4;
    bool drawsOnA3 = false;
    LabelStock labelStock = LabelStock::L7160;
    QString labelTemplate = "{cable} | {near} | {far}";

    bool operator==(const ExportOptions &) const = default;
};

/// The plan as it was issued.
struct Revision {
    QString name;
    QDate date;
    QString note;
    QString stateDigest;   ///< A digest of all that an installer would see.
    QByteArray packedPlan; ///< The plan's text, compressed. Read only for a change order.

    bool operator==(const Revision &) const = default;
};

/// The address and AS number pools for the port settings of routed Ethernet.
struct AddressPools {
    QString links = "10.0.0.0/9";
    QString loopbacks = "10.255.0.0/16";
    std::uint32_t firstAs = 4'200'000'000; ///< The start of the private four-byte range.

    bool operator==(const AddressPools &) const = default;
};

/// What a measurement must reach to pass.
struct PassThresholds {
    double collectivePercent = 85; ///< Percentage of the predicted bus bandwidth.
    double linkPercent = 92;       ///< Percentage of the predicted rate of one link.

    bool operator==(const PassThresholds &) const = default;
};

struct DocumentData {
    Pricing pricing;
    ExportOptions exportOptions;
    std::vector<Revision> revisions; ///< Oldest first.
    AddressPools pools;
    PassThresholds passThresholds;

    bool operator==(const DocumentData &) const = default;
};

} // namespace railyard
