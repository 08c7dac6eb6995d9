layer_sources = files(
  'computer.c',
  'validate.c',
  'tactics/plan.c',
  'tactics/survey.c',
  'tactics/turn.c',
  'tactics/value.c',
)
