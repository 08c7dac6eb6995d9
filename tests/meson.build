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
  # Without this, exporting a page would build the real web runtime.
  'QIPAN_WEB_RUNTIME': meson.current_source_dir() / 'support' / 'web-runtime.html',
}
install_test = files('e2e/test-install.sh')

# A layer that calls into a later one, or into a library that it has not declared, fails to link here.
no_games = static_library('no-games', registry_source, c_args: '-DQP_GAMES=', dependencies: model_dep)
foreach layer : layers
  shared_library('only-' + layer['name'], link_whole: layer['library'], link_with: no_games,
                 dependencies: layer['uses'])
endforeach

test('e2e/lint', find_program('e2e/test-lint.sh'), env: test_environment, protocol: 'tap', timeout: 600)

# The suite "a/b" is the file a/test-b.c. The folders mirror those of the source.
support_sources = files(
  'support/audio-files.c',
  'support/battles.c',
  'support/boards.c',
  'support/editor-contexts.c',
  'support/fingers.c',
  'support/heights.c',
  'support/levels.c',
  'support/minefields.c',
  'support/model-files.c',
  'support/program.c',
  'support/scenarios.c',
  'support/scenes.c',
  'support/sessions.c',
  'support/solving.c',
  'support/test-match.c',
  'support/test-platform.c',
  'support/tiled-maps.c',
  'support/web-pages.c',
)
support = declare_dependency(
  link_whole: static_library('support', support_sources, dependencies: editing_dep),
  dependencies: editing_dep,
)

headless_suites = [
  'analysis/computer',
  'analysis/replay-limit',
  'analysis/simulate',
  'analysis/solve',
  'analysis/warnings',
  'base/async-task',
  'editor/cli/commands',
  'editor/cli/solve-and-simulate',
  'editor/cli/story',
  'editor/cli/web-runtime',
  'editor/document/campaign-edits',
  'editor/document/drafts',
  'editor/document/editing',
  'editor/document/file-watcher',
  'editor/document/renaming',
  'editor/document/sokoban-clipboard',
  'editor/document/solution-paths',
  'editor/document/templates',
  'editor/tools/changes',
  'editor/tools/drawing',
  'editor/tools/editor-context-files',
  'editor/tools/heights',
  'editor/tools/random-edits',
  'editor/tools/record-list',
  'editor/tools/selection',
  'editor/tools/solve-job',
  'formats/gltf/bad-files',
  'formats/gltf/real-models',
  'formats/gltf/reading',
  'formats/gltf/travelling',
  'formats/sokoban/reading',
  'formats/sokoban/saving',
  'formats/card-rewards',
  'formats/collection',
  'formats/heights',
  'formats/themes',
  'formats/included-libraries',
  'formats/level-file',
  'formats/output',
  'formats/pack',
  'formats/progress',
  'formats/progress-file',
  'formats/real-files',
  'formats/unusual-input',
  'formats/web-page',
  'formats/xml-stream',
  'formats/tiled/export',
  'formats/tiled/heights',
  'formats/tiled/import',
  'formats/tiled/objects',
  'formats/tiled/walls',
  'games/blocks/rules',
  'games/blocks/solver',
  'games/crates/dead-crates-and-routes',
  'games/crates/heights',
  'games/crates/rules',
  'games/crates/solver',
  'games/reversi/computer',
  'games/reversi/rules',
  'games/tactics/acting-cells',
  'games/tactics/clicks',
  'games/tactics/computer-matches',
  'games/tactics/controls',
  'games/tactics/detours',
  'games/tactics/event-warnings',
  'games/tactics/heights',
  'games/tactics/matches',
  'games/tactics/next-turn',
  'games/tactics/objectives',
  'games/tactics/paths',
  'games/tactics/properties',
  'games/tactics/rules',
  'games/tactics/sight',
  'games/tactics/stalling',
  'games/tactics/stances',
  'games/random-play',
  'games/shipped-games',
  'grid/grid',
  'grid/nearest-direction',
  'grid/sight',
  'model/bad-definitions',
  'model/check-no-effect',
  'model/checks',
  'model/translation',
  'platform/audio-decoding',
  'platform/image-decoding',
  'play/campaign-flow',
  'play/consequences',
  'play/controller',
  'play/editions',
  'play/forecasts',
  'play/hand-order',
  'play/hud',
  'play/level-screen',
  'play/music',
  'play/play-board',
  'play/player-options',
  'play/progress-files',
  'play/results',
  'play/shipped-campaigns',
  'play/skill-text',
  'play/touch',
  'play/touch-wins',
  'play/viewport',
  'play/worker',
  'render/figures',
  'render/model-file',
  'render/quality',
  'render/scene',
  'render/scenery',
  'rules/events',
  'rules/level-events',
  'rules/random',
  'rules/skills',
]
foreach suite : headless_suites
  test(suite,
    executable('test-' + suite.replace('/', '-'), fs.parent(suite) / 'test-' + fs.name(suite) + '.c',
               dependencies: support),
    env: test_environment, depends: qipan, protocol: 'tap', timeout: 600)
endforeach

# A fifth game joins as the others do: a folder, and its name in the registry.
subdir('games/pegs')
pegs = declare_dependency(link_whole: static_library('pegs',
  game_sources,
  custom_target(input: game_templates, output: 'pegs-templates.c', capture: true,
                command: [embed, 'qp_pegs_files', '/org/qipan/pegs', '@INPUT@']),
  registry_source,
  c_args: registry_args + 'GAME(pegs)',
  dependencies: core_dep,
))
qipan_with_pegs = executable('qipan-with-pegs', objects: qipan.extract_all_objects(recursive: false),
                             dependencies: [pegs, editing_dep])
test('games/fifth-game',
     executable('test-games-fifth-game', 'games/test-fifth-game.c', dependencies: [pegs, support]),
     env: test_environment + {'QIPAN': qipan_with_pegs.full_path()}, depends: qipan_with_pegs,
     protocol: 'tap', timeout: 600)

fuzz_targets = declare_dependency(sources: 'fuzz/targets.c', dependencies: editing_dep)
test('fuzz/cases',
     executable('test-fuzz-cases', 'fuzz/test-cases.c', dependencies: [support, fuzz_targets]),
     env: test_environment, protocol: 'tap', timeout: 600)
fuzz_main = static_library('fuzz-main', 'fuzz/main.c', dependencies: editing_dep)
if cc.get_id() == 'clang' and get_option('b_sanitize') != 'none'
  executable('fuzzer', link_whole: fuzz_main, link_args: '-fsanitize=fuzzer',
             dependencies: fuzz_targets, build_by_default: false)
endif

if not gui
  test('e2e/install', find_program(install_test), args: [meson.project_build_root(), 'false'],
       env: test_environment, depends: [qipan, catalogues], protocol: 'tap', timeout: 600)
  subdir_done()
endif

drawing_support_sources = files(
  'support/offscreen.c',
)
drawing_support = declare_dependency(
  link_with: static_library('drawing-support', drawing_support_sources, dependencies: desktop_dep),
  dependencies: [support, desktop_dep],
)

# Mesa, Fontconfig and GTK keep memory until exit, so leaks are not looked for beside them.
graphics_environment = test_environment + {
  'ASAN_OPTIONS': 'detect_leaks=0',
  'LIBGL_ALWAYS_SOFTWARE': '1',
  'MESA_SHADER_CACHE_DIR': meson.current_build_dir() / 'shader-cache',
}

drawing_suites = [
  'render/miniature',
]
if openal.found()
  drawing_suites += 'platform/sound'
endif
foreach suite : drawing_suites
  test(suite,
    executable('test-' + suite.replace('/', '-'), fs.parent(suite) / 'test-' + fs.name(suite) + '.c',
               dependencies: drawing_support),
    env: graphics_environment, depends: qipan, protocol: 'tap', timeout: 600)
endforeach

# Mesa offers far more than we may use unless it is held to the versions that we promise.
renderer_test = executable('test-render-renderer', 'render/test-renderer.c',
                           dependencies: drawing_support)
foreach api, limits : {
  'desktop': {'MESA_GL_VERSION_OVERRIDE': '3.3', 'MESA_GLSL_VERSION_OVERRIDE': '330'},
  'es': {'MESA_GLES_VERSION_OVERRIDE': '3.0'},
}
  test('render/renderer-' + api, renderer_test,
       env: graphics_environment + limits + {'QP_TEST_GL': api},
       protocol: 'tap', timeout: 600)
endforeach

probe_dependencies = [widgets_dep, dependency('gtk4-x11', include_type: 'system'),
                      dependency('x11', include_type: 'system')]
probe = declare_dependency(
  link_whole: static_library('probe', 'e2e/probe.c', 'e2e/probe-questions.c',
                             dependencies: probe_dependencies),
  dependencies: probe_dependencies,
)
editor_objects = qipan_editor.extract_all_objects(recursive: false)
probed_editor = executable('probed-editor', objects: editor_objects,
                           dependencies: [probe, adwaita, editing_dep])
probed_editor_with_pegs = executable('probed-editor-with-pegs', objects: editor_objects,
                                     dependencies: [pegs, probe, adwaita, editing_dep])
probed_player = executable('probed-player', 'e2e/exact-gl.c',
                           objects: qipan_player.extract_all_objects(recursive: false),
                           dependencies: probe)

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
  'QIPAN_EDITOR_WITH_PEGS': probed_editor_with_pegs.full_path(),
  'QIPAN_PLAYER': probed_player.full_path(),
}
with_display = find_program('e2e/with-display.sh')

# GTK has moved its switches to another variable.
has_disable = gtk.version().version_compare('>= 4.16')
gl_switches = [
  '-DONLY_GLES="@0@"'.format(has_disable ? 'GDK_DISABLE=gl-api' : 'GDK_DEBUG=gl-gles'),
  '-DNO_GL="@0@"'.format(has_disable ? 'GDK_DISABLE=gl' : 'GDK_DEBUG=gl-disable'),
]

window_suites = [
  'e2e/analysis-panels',
  'e2e/campaign-export',
  'e2e/changed-files',
  'e2e/dark-style',
  'e2e/editing-tools',
  'e2e/expensive-levels',
  'e2e/fifth-game',
  'e2e/first-level',
  'e2e/focus',
  'e2e/forecasts-and-results',
  'e2e/forms',
  'e2e/gl-drivers',
  'e2e/keyboard-layouts',
  'e2e/make-and-win',
  'e2e/models',
  'e2e/player-input',
  'e2e/player-window',
  'e2e/saving',
  'e2e/scenarios-and-campaigns',
  'e2e/startup',
  'e2e/tabs',
  'e2e/theme-form',
  'e2e/unsaved-work',
  'e2e/waypoints',
]
foreach suite : window_suites
  test(suite, with_display,
    args: executable('test-' + suite.replace('/', '-'), 'e2e/driver.c',
                     fs.parent(suite) / 'test-' + fs.name(suite) + '.c',
                     c_args: gl_switches, dependencies: support),
    env: window_environment, depends: [probed_editor, probed_editor_with_pegs, probed_player],
    protocol: 'tap', timeout: 1800, is_parallel: false)
endforeach

installed = [qipan, qipan_editor, qipan_player, catalogues, merged_files]
test('e2e/install', with_display, args: [install_test, meson.project_build_root(), 'true'],
  env: window_environment, depends: installed, protocol: 'tap', timeout: 600)
if get_option('b_sanitize') == 'none'
  test('e2e/debian', find_program('e2e/test-debian.sh'), args: meson.project_build_root(),
    env: test_environment, depends: installed, protocol: 'tap', timeout: 600)
endif

# These need the web player and the tools of package.json, which `./dev test` provides. Nothing that
# runs in the browser is sanitized.
web_reference = executable('web-reference', 'web/reference.c', 'web/matches.c', dependencies: core_dep)
browser_suites = ['music', 'page', 'phones', 'player-alone', 'progress', 'same-results', 'wins']
foreach suite : get_option('b_sanitize') == 'none' ? browser_suites : []
  test('web/' + suite, find_program('env'),
    args: ['node', '--test-reporter=tap', files('web/test-@0@.js'.format(suite))],
    env: test_environment + {'QIPAN_WEB_REFERENCE': web_reference.full_path()},
    depends: [qipan, web_reference], protocol: 'tap', timeout: 1800, is_parallel: false)
endforeach

if get_option('benchmarks')
  subdir('bench')
endif
