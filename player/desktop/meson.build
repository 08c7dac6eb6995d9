player_sources = files(
  'dark-style.c',
  'home.c',
  'installed-games.c',
  'main.c',
  'screenshot.c',
  'window.c',
)
player_resources = gnome.compile_resources('player-resources', 'player.gresource.xml')
