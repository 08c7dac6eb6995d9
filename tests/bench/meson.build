report = declare_dependency(sources: 'report.c', include_directories: '..', dependencies: support)

foreach name : ['computer', 'frames', 'inputs', 'solver', 'reversi']
  executable('bench-' + name, name + '.c', dependencies: [report, drawing_support])
endforeach
executable('bench-programs', 'programs.c', 'report.c', c_args: '-D_DEFAULT_SOURCE',
           include_directories: '..', dependencies: glib)
executable('bench-distances', 'distances.c',
           dependencies: [report, dependency('libtcod', include_type: 'system')])

stopwatch = files('stopwatch.c', 'report.c')
executable('timed-bare', 'bare-window.c', stopwatch, include_directories: '..', dependencies: [gtk, epoxy])
executable('timed-player', 'playing.c', stopwatch, include_directories: '..',
           objects: qipan_player.extract_all_objects(recursive: false), dependencies: widgets_dep)
executable('timed-editor', 'painting.c', stopwatch, include_directories: ['..', editor_includes],
           objects: qipan_editor.extract_all_objects(recursive: false),
           dependencies: [adwaita, widgets_dep, editing_dep])
