cli_sources = files(
  'balance-report.c',
  'check-paths.c',
  'command.c',
  'conversion.c',
  'convert-campaign.c',
  'convert.c',
  'file-walk.c',
  'format.c',
  'main.c',
  'new.c',
  'pack.c',
  'play.c',
  'position.c',
  'report-ci.c',
  'report.c',
  'simulate.c',
  'solution-store.c',
  'solve.c',
  'story.c',
  'validate.c',
)
configure_file(kwargs: checkout_file)
qipan = executable('qipan', cli_sources, dependencies: editing_dep, install: true)
