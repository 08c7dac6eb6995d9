# The web player. docs/web.md describes how it is built.
web_sources = files(
  'audio.c',
  'catalogue.c',
  'encodings.c',
  'files.c',
  'front-end.c',
  'images.c',
  'input.c',
  'node-drawing.c',
  'platform.c',
  'return-value.c',
  'scene-canvas.c',
  'screen-json.c',
  'text.c',
  'texts.c',
)

catalogues = []
foreach line : fs.read('../../po/LINGUAS').split('\n')
  if line != '' and not line.startswith('#')
    catalogues += custom_target(input: '../../po' / line + '.po', output: line + '.mo',
                                depend_files: '../../po/POTFILES',
                                command: [find_program('trim-catalogue.sh'), '@INPUT@', '@OUTPUT@'])
  endif
endforeach
web_sources += custom_target(input: catalogues, output: 'catalogues.c', capture: true,
                             command: [embed, 'qp_embedded_catalogues', 'po', '@INPUT@'])

# Only the script calls the exported functions, so no header declares them.
web_uses = [core_dep, declare_dependency(link_with: drawing), drawing_uses]
web_dep = declare_dependency(
  link_whole: static_library('qipan-web', web_sources, c_args: '-Wno-missing-prototypes',
                             dependencies: web_uses),
  include_directories: '.',
  dependencies: web_uses,
  link_args: [
    '--no-entry',
    '--js-library=' + meson.current_source_dir() / 'host-library.js',
    '-O2',
    '-sMODULARIZE',
    '-sEXPORT_NAME=createEmscriptenModule',
    '-sEXPORTED_FUNCTIONS=_malloc,_free',
    '-sENVIRONMENT=web,worker',
    '-sMIN_WEBGL_VERSION=2',
    '-sMAX_WEBGL_VERSION=2',
    '-sINITIAL_MEMORY=64MB', # Pages cost nothing until they are used, and growing takes time.
    '-sALLOW_MEMORY_GROWTH',
    '-sTOTAL_STACK=8MB', # as on Linux, for which the limits on nesting were chosen
    '-Wl,--stack-first', # An overflow then traps, and overwrites nothing.
    '-sDYNAMIC_EXECUTION=0',
    '-sEMULATE_FUNCTION_POINTER_CASTS', # GLib casts its callbacks.
  ],
)
web_link_depends = files('host-library.js')

licences = custom_target(output: 'licences.txt', capture: true, depend_files: 'licences-preface.txt',
                         command: [find_program('list-licences.sh'), glib.get_variable('prefix')])

# esbuild finds the script's files by itself, so the page is assembled every time. That is quick.
assemble_page = find_program('assemble-page.sh')
custom_target(input: [executable('qipan-player', dependencies: web_dep, link_depends: web_link_depends), licences],
              output: 'qipan-player.html', command: [assemble_page, '@INPUT@', '@OUTPUT@'],
              build_always_stale: true, build_by_default: true)
