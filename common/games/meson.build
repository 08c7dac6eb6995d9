# The registry: a game type is a folder here, and a line in this list.
games = [
  'tactics',
  'crates',
  'blocks',
  'reversi',
]

layer_sources = files(
  'editing.c',
)
registry_source = files('registry.c')
registry_args = '-DQP_GAMES='
foreach game : games
  subdir(game)
  registry_args += 'GAME(@0@)'.format(game)
  layer_sources += game_sources
  layer_sources += custom_target(
    input: game_templates, output: game + '-templates.c', capture: true,
    command: [embed, 'qp_@0@_files'.format(game), '/org/qipan' / game, '@INPUT@'])
endforeach
