layer_sources = files(
  'application.c',
  'banner.c',
  'board-view.c',
  'captions.c',
  'click-guard.c',
  'controls.c',
  'dialogs.c',
  'match.c',
  'navigator.c',
  'play-view.c',
  'samples.c',
  'scene-area.c',
  'skill-text.c',
  'swatch.c',
  'tray.c',
  'tactics/aiming.c',
  'tactics/controls.c',
  'tactics/forecast.c',
  'tactics/panel.c',
)
resources += gnome.compile_resources('play-resources', 'play.gresource.xml')
layer_dependencies = [gtk]
