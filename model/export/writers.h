#pragma once

#include "model/core/result.h"
#include "model/documents/filtered_plan.h"
#include "model/formats/zip.h"

// Export files for downstream tools. Each writer appends to `notes` what its format could not represent.
namespace railyard {

/// Returns one file for each object type, numbered in import order, with the cables last.
NamedFiles writeNetBoxFiles(const FilteredPlan &filtered, QStringList &notes);

/// For NVIDIA's Cable Validation Tool: a workbook with a sheet for each protocol, the same data as one CSV table, and
/// the map of host ports.
Result<QByteArray> writeP2pWorkbook(const FilteredPlan &filtered, QStringList &notes);
Result<QByteArray> writeP2pCsv(const FilteredPlan &filtered, QStringList &notes);
QByteArray writeP2pAdapterMap(const FilteredPlan &filtered);

/// The IBDM and ibsim formats hold only InfiniBand links, and fail if there are none.
Result<QByteArray> writeIbdmTopology(const FilteredPlan &filtered, QStringList &notes);
Result<QByteArray> writeIbsimNet(const FilteredPlan &filtered, QStringList &notes);

/// For PTM and NVIDIA Air.
QByteArray writeTopologyDot(const FilteredPlan &filtered, QStringList &notes);
Result<QByteArray> writeSlurmTopology(const FilteredPlan &filtered, QStringList &notes);
QByteArray writeDrawIoDiagram(const FilteredPlan &filtered);
/// An Ansible inventory with each device's port settings.
Result<QByteArray> writePortSettingsYaml(const FilteredPlan &filtered, const AddressPools &pools, QStringList &notes);

} // namespace railyard
