layer_sources = files(
  'history.c',
  'piece.c',
  'recording.c',
  'ruleset.c',
  'setup.c',
  'state.c',
  'tactics/actions.c',
  'tactics/checks.c',
  'tactics/describe.c',
  'tactics/notation.c',
  'tactics/reach.c',
  'tactics/tactics.c',
  'tactics/turns.c',
)
layer_dependencies = [json_glib]
