subdir('desktop')
qipan_player = executable('qipan-player', player_sources, widget_resources,
  include_directories: 'desktop',
  dependencies: widgets_dep,
  install: true,
)
