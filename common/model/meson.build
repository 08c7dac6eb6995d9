layer_sources = files(
  'board.c',
  'cells.c',
  'elements.c',
  'index.c',
  'integrity.c',
  'level.c',
  'markup.c',
  'problem.c',
  'record-values.c',
  'record.c',
  'sense.c',
  'skill.c',
)
