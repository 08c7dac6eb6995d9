<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/qipan">
    <file>templates/tactics.level.xml</file>
  </gresource>
</gresources>
