qipan = executable('qipan',
  files('command.c', 'convert.c', 'main.c', 'play.c', 'position.c', 'report.c', 'validate.c'),
  include_directories: editor_includes,
  dependencies: analysis_dep,
  install: true,
)
