<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/qipan/play">
    <file>banner.ui</file>
    <file>board-view.ui</file>
    <file>briefing.ui</file>
    <file>game-view.ui</file>
    <file>hand.ui</file>
    <file>play-view.ui</file>
    <file>sheet.ui</file>
    <file>stage.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
