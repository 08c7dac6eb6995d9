game_sources = files(
  'analysis/computer.c',
  'analysis/endgame.c',
  'analysis/evaluate.c',
  'play/controls.c',
  'play/forecast.c',
  'rules/checks.c',
  'rules/discs.c',
  'rules/legality.c',
  'rules/mailbox.c',
  'rules/reversi.c',
  'rules/turns.c',
)
