layer_sources = files(
  'board.c',
  'elements.c',
  'index.c',
  'integrity.c',
  'level.c',
  'markup.c',
  'problem.c',
  'record-values.c',
  'record.c',
)
