#include "model/plan/document_data.h"

namespace railyard {

const EnumNames<PlanSection> planSectionNames{
    {PlanSection::Assumptions, "assumptions"}, {PlanSection::Diagram, "diagram"},
    {PlanSection::FloorPlan, "floor"},         {PlanSection::Elevations, "elevations"},
    {PlanSection::Faceplates, "faceplates"},   {PlanSection::CutSheets, "cut-sheets"},
    {PlanSection::Trunks, "trunks"},           {PlanSection::Polarity, "polarity"},
    {PlanSection::Breakouts, "breakouts"},     {PlanSection::Bom, "bom"},
    {PlanSection::Findings, "findings"}};

const EnumNames<LabelStock> labelStockNames{{LabelStock::L7160, "l7160"},    {LabelStock::L7651, "l7651"},
                                            {LabelStock::Avery5160, "5160"}, {LabelStock::Avery5167, "5167"},
                                            {LabelStock::Tape9, "tape-9"},   {LabelStock::Tape12, "tape-12"}};

QString toDisplayString(PlanSection section)
{
    const QStringList titles{Tr::tr("Totals and assumptions"),
                             Tr::tr("Topology"),
                             Tr::tr("Floor plan"),
                             Tr::tr("Rack elevations"),
                             Tr::tr("Faceplate maps"),
                             Tr::tr("Cut sheets"),
                             Tr::tr("Trunks and panels"),
                             Tr::tr("Polarity"),
                             Tr::tr("Breakout settings"),
                             Tr::tr("Bill of materials"),
                             Tr::tr("Findings and waivers")};
    return titles[int(section)];
}

} // namespace railyard
