editor_includes = include_directories('.')

# Documents and tools have no widgets, so they are built and tested without GTK.
editing = static_library('qipan-editing',
  files(
    'document/clip.c',
    'document/document.c',
    'document/drafts.c',
    'document/edits.c',
    'document/kit.c',
    'document/new-game.c',
    'document/path.c',
    'document/template.c',
    'document/trial.c',
    'document/workspace.c',
    'tools/area.c',
    'tools/bench.c',
    'tools/brush.c',
    'tools/erase.c',
    'tools/picker.c',
    'tools/place.c',
    'tools/scatter.c',
    'tools/select.c',
    'tools/symmetry.c',
    'tools/tool.c',
    'tools/zone.c',
  ),
  dependencies: analysis_dep,
)
editing_dep = declare_dependency(
  include_directories: editor_includes,
  link_with: editing,
  sources: template_resources,
  dependencies: analysis_dep,
)

subdir('cli')

if gui
  qipan_editor = executable('qipan-editor',
    files(
      'clipboard.c',
      'filing.c',
      'forms/card-table.c',
      'forms/catalogue.c',
      'forms/field.c',
      'forms/preview.c',
      'forms/record-form.c',
      'forms/shape-pad.c',
      'forms/words.c',
      'libraries.c',
      'main.c',
      'panels/canvas.c',
      'panels/event-log.c',
      'panels/inspector.c',
      'panels/level-form.c',
      'panels/new-dialog.c',
      'panels/outline.c',
      'panels/outside-bar.c',
      'panels/palette.c',
      'panels/playtest.c',
      'panels/problems.c',
      'panels/shelf.c',
      'panels/tabs.c',
      'panels/tool-bar.c',
      'panels/tool-options.c',
      'recovery.c',
      'window.c',
    ),
    gnome.compile_resources('editor-resources', 'editor.gresource.xml'),
    dependencies: [editing_dep, play_dep],
    install: true,
  )
endif
