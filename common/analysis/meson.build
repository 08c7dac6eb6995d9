layer_sources = files(
  'computer.c',
  'validate.c',
  'crates/dead.c',
  'crates/route.c',
  'reversi/endgame.c',
  'reversi/search.c',
  'reversi/value.c',
  'tactics/plan.c',
  'tactics/survey.c',
  'tactics/turn.c',
  'tactics/value.c',
)
