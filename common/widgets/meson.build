widget_sources = files(
  'application.c',
  'board-view.c',
  'click-guard.c',
  'cover.c',
  'dialogs.c',
  'drag-overlay.c',
  'drop-down-guard.c',
  'face-view.c',
  'gdk-input.c',
  'hud-box.c',
  'key-guard.c',
  'keyboard-layout.c',
  'labels.c',
  'layout-shortcuts.c',
  'level-preview.c',
  'long-text.c',
  'nodes/containers.c',
  'nodes/controls.c',
  'nodes/hand.c',
  'nodes/list.c',
  'nodes/menus.c',
  'nodes/node-view.c',
  'nodes/pictures.c',
  'popover-guard.c',
  'scene-area.c',
  'screen-theme.c',
  'screen-view.c',
  'scroller.c',
  'single-click.c',
  'swatch.c',
  'thumbnail.c',
  'ticker.c',
  'wrap-layout.c',
)
widgets_uses = [desktop_dep, gtk, x11]
widgets_dep = declare_dependency(
  link_with: static_library('qipan-widgets', widget_sources, dependencies: widgets_uses),
  dependencies: widgets_uses,
)

# Resources register themselves, so the linker would drop them from a library.
widget_resources = [
  gnome.compile_resources('widget-resources', 'widgets.gresource.xml'),
  data_resources,
]
