test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'TEXTDOMAINDIR': meson.project_build_root() / 'po',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'QIPAN': qipan.full_path(),
}
install_test = files('test-install.sh')

# A layer that calls into a later one fails to link here.
foreach layer : layers
  shared_library('only-' + layer['name'], link_whole: layer['library'], dependencies: layer['uses'])
endforeach

support = declare_dependency(
  link_with: static_library('support', 'support/battles.c', 'support/boards.c', 'support/game.c',
                            'support/levels.c', 'support/program.c', 'support/scenes.c',
                            dependencies: analysis_dep),
  sources: template_resources,
  dependencies: analysis_dep,
)

core_suites = [
  'advice',
  'art',
  'balance',
  'battles',
  'blocks',
  'checks',
  'cli',
  'collections',
  'crates',
  'detours',
  'format',
  'grid',
  'input',
  'next-turn',
  'outside',
  'packs',
  'progress',
  'properties',
  'proving',
  'random-play',
  'replay-limit',
  'reversi',
  'sample-games',
  'scenarios',
  'sight',
  'skills',
  'sokoban-reading',
  'sokoban-saving',
  'solver',
  'spoils',
  'stalls',
  'stances',
  'stands',
  'tactics',
  'writing',
]
foreach name : core_suites
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support),
    env: test_environment, depends: qipan, protocol: 'tap', timeout: 600)
endforeach

editing_suites = [
  'areas',
  'drafts',
  'drawing',
  'editing',
  'languages',
  'no-effect',
  'openings',
  'paths',
  'prover',
  'random-edits',
  'renaming',
  'sokoban-clipboard',
  'tiled',
  'tiled-export',
  'tiled-objects',
  'tiled-walls',
  'whole-games',
]
foreach name : editing_suites
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'support/benches.c', 'support/maps.c',
               dependencies: [support, editing_dep]),
    env: test_environment, depends: qipan, protocol: 'tap', timeout: 600)
endforeach

fuzz_targets = declare_dependency(sources: 'fuzz/targets.c', dependencies: editing_dep)
test('fuzzed', executable('test-fuzzed', 'test-fuzzed.c', dependencies: [support, fuzz_targets]),
     env: test_environment, protocol: 'tap', timeout: 600)
fuzz_main = static_library('fuzz-main', 'fuzz/main.c', dependencies: glib)
if cc.get_id() == 'clang' and get_option('b_sanitize') != 'none'
  executable('fuzzer', link_whole: fuzz_main, link_args: '-fsanitize=fuzzer',
             dependencies: fuzz_targets, build_by_default: false)
endif

if not gui
  test('install', find_program(install_test), args: [meson.project_build_root(), 'false'],
       env: test_environment, depends: [qipan, catalogues], protocol: 'tap', timeout: 600)
  subdir_done()
endif

offscreen = declare_dependency(
  link_with: static_library('offscreen', 'support/offscreen.c', dependencies: render_dep),
  dependencies: [render_dep, support],
)

play_suites = [
  'forecasts',
  'results',
  'seat',
  'tactics-controls',
  'view',
]
foreach name : play_suites
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [play_dep, offscreen]),
       env: test_environment, protocol: 'tap', timeout: 600)
endforeach

if openal.found()
  test('sound', executable('test-sound', 'test-sound.c', dependencies: [play_dep, offscreen]),
       env: test_environment + {'ASAN_OPTIONS': 'detect_leaks=0'}, protocol: 'tap', timeout: 600)
endif

# Mesa, Fontconfig and GTK keep memory until exit, so leaks are not looked for beside them.
graphics_environment = test_environment + {
  'ASAN_OPTIONS': 'detect_leaks=0',
  'LIBGL_ALWAYS_SOFTWARE': '1',
  'MESA_SHADER_CACHE_DIR': meson.current_build_dir() / 'shader-cache',
}

# Mesa offers far more than we may use unless it is held to the versions that we promise.
renderer_test = executable('test-renderer', 'test-renderer.c', dependencies: offscreen)
foreach api, limits : {
  'desktop': {'MESA_GL_VERSION_OVERRIDE': '3.3', 'MESA_GLSL_VERSION_OVERRIDE': '330'},
  'es': {'MESA_GLES_VERSION_OVERRIDE': '3.0'},
}
  test('renderer-' + api, renderer_test, env: graphics_environment + limits + {'QP_TEST_GL': api},
       protocol: 'tap', timeout: 600)
endforeach

probe_dependencies = [all_layers, dependency('gtk4-x11', include_type: 'system'),
                      dependency('x11', include_type: 'system')]
probed_editor = executable('probed-editor', 'windows/probe.c',
  objects: qipan_editor.extract_all_objects(recursive: false),
  link_with: editing, dependencies: probe_dependencies)
probed_player = executable('probed-player', 'windows/probe.c', 'windows/exact-gl.c',
  objects: qipan_player.extract_all_objects(recursive: false), dependencies: probe_dependencies)

# No desktop services: the windows must neither reach the desktop of whoever runs the tests, nor
# warn that it is missing.
window_environment = graphics_environment + {
  'GTK_A11Y': 'none',
  'ALSOFT_DRIVERS': 'null',
  'GSETTINGS_BACKEND': 'memory',
  'GIO_USE_VFS': 'local',
  'GIO_USE_VOLUME_MONITOR': 'unix',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'QIPAN_EDITOR': probed_editor.full_path(),
  'QIPAN_PLAYER': probed_player.full_path(),
}
with_display = find_program('with-display.sh')

# GTK has moved its switches to another variable.
has_disable = gtk.version().version_compare('>= 4.16')
gl_switches = [
  '-DONLY_GLES="@0@"'.format(has_disable ? 'GDK_DISABLE=gl-api' : 'GDK_DEBUG=gl-gles'),
  '-DNO_GL="@0@"'.format(has_disable ? 'GDK_DISABLE=gl' : 'GDK_DEBUG=gl-disable'),
]

window_suites = [
  'costly',
  'credit',
  'drivers',
  'games',
  'keyboards',
  'proofs',
  'saving',
  'shipping',
  'stories',
  'waypoints',
  'windows',
  'workshop',
]
foreach name : window_suites
  test(name, with_display,
    args: executable('test-' + name, 'windows/driver.c', 'windows/test-@0@.c'.format(name),
                     c_args: gl_switches, dependencies: support),
    env: window_environment, depends: [probed_editor, probed_player],
    protocol: 'tap', timeout: 1800, is_parallel: false)
endforeach

installed = [qipan, qipan_editor, qipan_player, catalogues, merged_files]
test('install', with_display, args: [install_test, meson.project_build_root(), 'true'],
  env: window_environment, depends: installed, protocol: 'tap', timeout: 600)
if get_option('b_sanitize') == 'none'
  test('debian', find_program('test-debian.sh'), args: meson.project_build_root(),
    env: test_environment, depends: installed, protocol: 'tap', timeout: 600)
endif

if get_option('benchmarks')
  subdir('bench')
endif
