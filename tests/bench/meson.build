figures = declare_dependency(sources: 'figures.c', include_directories: '..', dependencies: support)

foreach name : ['computer', 'frames', 'inputs', 'proving', 'reversi']
  executable('bench-' + name, name + '.c', dependencies: [figures, offscreen])
endforeach
executable('bench-programs', 'programs.c', 'figures.c', c_args: '-D_DEFAULT_SOURCE',
           include_directories: '..', dependencies: glib)
executable('bench-distances', 'distances.c',
           dependencies: [figures, dependency('libtcod', include_type: 'system')])

stopwatch = files('stopwatch.c', 'figures.c')
executable('timed-bare', 'bare.c', stopwatch, include_directories: '..', dependencies: [gtk, epoxy])
executable('timed-player', 'playing.c', stopwatch, include_directories: '..',
           objects: qipan_player.extract_all_objects(recursive: false), dependencies: all_layers)
executable('timed-editor', 'painting.c', stopwatch, include_directories: ['..', editor_includes],
           objects: qipan_editor.extract_all_objects(recursive: false), link_with: editing,
           dependencies: all_layers)
