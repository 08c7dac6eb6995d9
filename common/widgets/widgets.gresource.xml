<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/qipan/widgets">
    <file>board-view.ui</file>
    <file>screen.css</file>
    <file>style.css</file>
  </gresource>
</gresources>
