game_sources = files(
  'analysis/computer.c',
  'analysis/evaluate.c',
  'analysis/placements.c',
  'analysis/solve.c',
  'play/controls.c',
  'rules/blocks.c',
  'rules/checks.c',
  'rules/placing.c',
  'rules/setup.c',
)
