<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/qipan">
    <file>starter.library.xml</file>
    <file>templates/tactics.level.xml</file>
    <file>templates/trial.level.xml</file>
  </gresource>
</gresources>
