subdir('desktop')
qipan_player = executable('qipan-player', player_sources, player_resources,
  include_directories: 'desktop',
  dependencies: widgets_dep,
  install: true,
)
