<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/qipan/editor">
    <file>forms/definitions-page.ui</file>
    <file>panels/canvas.ui</file>
    <file>panels/history-row.ui</file>
    <file>panels/inspector.ui</file>
    <file>panels/level-form.ui</file>
    <file>panels/palette-panel.ui</file>
    <file>panels/problems-panel.ui</file>
    <file>style.css</file>
    <file>window.css</file>
    <file>window.ui</file>
  </gresource>
</gresources>
