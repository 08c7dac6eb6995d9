game_sources = files(
  'controls.c',
  'game-type.c',
  'rules.c',
)
game_templates = files(
  'templates/pegs.level.xml',
)
