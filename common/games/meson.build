layer_sources = files(
)
foreach game : ['tactics', 'crates', 'blocks', 'reversi']
  subdir(game)
  layer_sources += game_sources
endforeach
