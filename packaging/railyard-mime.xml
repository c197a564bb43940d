<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-railyard-plan">
    <comment>Railyard plan</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.railyard.Railyard"/>
    <glob pattern="*.railyard"/>
  </mime-type>
</mime-info>
