qipan_player = executable('qipan-player',
  files('home.c', 'main.c', 'screenshot.c', 'shelf.c', 'window.c'),
  template_resources,
  gnome.compile_resources('player-resources', 'player.gresource.xml'),
  dependencies: play_dep,
  install: true,
)
