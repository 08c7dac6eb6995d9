layer_sources = files(
  'distances.c',
  'grid.c',
  'sight.c',
  'transform.c',
)
