game_sources = files(
  'analysis/analysis.c',
  'analysis/computer.c',
  'analysis/endgame.c',
  'analysis/evaluate.c',
  'editing.c',
  'game-type.c',
  'look.c',
  'pieces.c',
  'play/controls.c',
  'play/forecast.c',
  'rules/checks.c',
  'rules/discs.c',
  'rules/legality.c',
  'rules/mailbox.c',
  'rules/reversi.c',
  'rules/turns.c',
)
game_templates = files(
  'templates/duel.level.xml',
  'templates/reversi.level.xml',
  'templates/sandbox.level.xml',
)
