<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/qipan">
    <file>duel.library.xml</file>
    <file>hex-shapes.library.xml</file>
    <file>square-shapes.library.xml</file>
    <file>starter.library.xml</file>
    <file>templates/blocks-puzzle.level.xml</file>
    <file>templates/crates.level.xml</file>
    <file>templates/duel.level.xml</file>
    <file>templates/hex-blocks.level.xml</file>
    <file>templates/reversi-trial.level.xml</file>
    <file>templates/reversi.level.xml</file>
    <file>templates/square-blocks.level.xml</file>
    <file>templates/tactics-trial.level.xml</file>
    <file>templates/tactics.level.xml</file>
  </gresource>
</gresources>
