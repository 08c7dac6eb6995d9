# The web player with a probe, from the same objects as the real one. Only `./dev test` builds it.
probed_player = executable('probed-player', 'probe.c', 'matches.c', c_args: '-Wno-missing-prototypes',
                           include_directories: '..', dependencies: web_dep,
                           link_depends: web_link_depends, build_by_default: false)
custom_target(input: [probed_player, licences], output: 'probed-player.html',
              command: [assemble_page, '@INPUT@', '@OUTPUT@'], build_always_stale: true)
