player_sources = files(
  'dark-style.c',
  'main.c',
  'screenshot.c',
  'window.c',
)
