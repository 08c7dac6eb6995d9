layer_sources = files(
  'collection.c',
  'game-file.c',
  'image-file.c',
  'level-loader.c',
  'level-reader.c',
  'level-writer.c',
  'record-reader.c',
  'record-writer.c',
  'xml-escape.c',
  'xml-stream.c',
  'sokoban/export.c',
  'sokoban/import.c',
  'sokoban/puzzle.c',
  'sokoban/slc.c',
  'sokoban/text-reader.c',
  'sokoban/text-writer.c',
)
layer_dependencies = [libxml]
