<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.railyard.Railyard</id>
  <name>Railyard</name>
  <summary>Plan, check and simulate the networks of GPU clusters</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Draw or generate a fabric of GPU servers, leaves and spines. Railyard traces every cable fibre by fibre to verify
      that the link will come up, simulates training traffic on InfiniBand and Ethernet (RoCE), and writes the cabling plan
      and the bill of materials (BOM).
    </p>
  </description>
  <launchable type="desktop-id">org.railyard.Railyard.desktop</launchable>
  <provides>
    <binary>railyard</binary>
    <binary>railyard-cli</binary>
    <mediatype>application/x-railyard-plan</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
