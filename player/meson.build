subdir('desktop')
qipan_player = executable('qipan-player', player_sources,
  include_directories: 'desktop',
  dependencies: widgets_dep,
  install: true,
)
