layer_sources = files(
  'distances.c',
  'grid.c',
  'motion.c',
  'sight.c',
)
