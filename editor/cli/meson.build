qipan = executable('qipan',
  files('command.c', 'convert.c', 'format.c', 'main.c', 'new.c', 'play.c', 'position.c', 'report.c',
        'validate.c', 'walk.c'),
  dependencies: editing_dep,
  install: true,
)
