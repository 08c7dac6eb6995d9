game_sources = files(
  'analysis/analysis.c',
  'analysis/computer.c',
  'analysis/evaluate.c',
  'analysis/placements.c',
  'analysis/solve.c',
  'editing.c',
  'game-type.c',
  'look.c',
  'pieces.c',
  'play/controls.c',
  'rules/blocks.c',
  'rules/checks.c',
  'rules/placing.c',
  'rules/setup.c',
)
game_templates = files(
  'templates/blocks-puzzle.level.xml',
  'templates/hex-blocks.level.xml',
  'templates/square-blocks.level.xml',
)
