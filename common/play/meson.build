layer_sources = files(
  'application.c',
  'board-view.c',
  'captions.c',
  'controls.c',
  'dialogs.c',
  'navigator.c',
  'play-view.c',
  'samples.c',
  'scene-area.c',
  'swatch.c',
  'tactics/controls.c',
  'tactics/forecast.c',
)
resources += gnome.compile_resources('play-resources', 'play.gresource.xml')
layer_dependencies = [gtk]
