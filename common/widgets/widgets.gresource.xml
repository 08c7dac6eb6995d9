<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/qipan/widgets">
    <file>banner.ui</file>
    <file>board-view.ui</file>
    <file>briefing.ui</file>
    <file>campaign-view.ui</file>
    <file>hand.ui</file>
    <file>play-board-view.ui</file>
    <file>play-view.ui</file>
    <file>style.css</file>
    <file>unit-panel.ui</file>
  </gresource>
</gresources>
