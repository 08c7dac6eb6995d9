qipan_player = executable('qipan-player',
  files('main.c', 'window.c'),
  template_resources,
  gnome.compile_resources('player-resources', 'player.gresource.xml'),
  dependencies: play_dep,
  install: true,
)
