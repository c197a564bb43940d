#pragma once

#include "model/plan/plan.h"

// The "configuration" entries of a plan and of a device. The readers throw ParseError.
namespace railyard::format {

Yaml encodeConfiguration(const FabricConfiguration &configuration);
Yaml encodeConfiguration(const DeviceConfiguration &configuration);
FabricConfiguration readFabricConfiguration(const Yaml &entry);
DeviceConfiguration readDeviceConfiguration(const Yaml &entry);

} // namespace railyard::format
