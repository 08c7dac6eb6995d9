#include "actions/board-actions.h"

#include "actions/clipboard.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "ui/dialogs/generate-dialog.h"
#include "ui/dialogs/resize-dialog.h"
#include "ui/dialogs/theme-dialog.h"

static void copy(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_clipboard_copy(window, qp_editor_window_finish_input(window));
}

static void remove_selected(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_editor_context_remove_selected(qp_editor_window_finish_input(window));
}

static void cut(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    copy(action, parameter, window);
    remove_selected(action, parameter, window);
    qp_editor_context_show_notice(qp_editor_window_context(window), _("Cut."));
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_clipboard_paste(window, qp_editor_window_finish_input(window));
}

static void select_all(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_editor_context_select_all(qp_editor_window_finish_input(window), false);
}

static void invert(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_editor_context_select_all(qp_editor_window_finish_input(window), true);
}

static void nudge(GSimpleAction *action, GVariant *step, gpointer window)
{
    int right = 0;
    int down = 0;

    g_variant_get(step, "(ii)", &right, &down);
    qp_editor_context_nudge(qp_editor_window_finish_input(window), right, down);
}

static void rotate_flip(GSimpleAction *action, GVariant *name, gpointer window)
{
    static const char *const names[] = {[QP_ROTATE_CLOCKWISE] = "clockwise",
                                        [QP_ROTATE_ANTICLOCKWISE] = "anticlockwise",
                                        [QP_FLIP_LEFT_RIGHT] = "left-right",
                                        [QP_FLIP_TOP_BOTTOM] = "top-bottom",
                                        NULL};
    int position = qp_text_find_keyword(names, g_variant_get_string(name, NULL));

    if (position >= 0)
        qp_editor_context_rotate_flip(qp_editor_window_finish_input(window),
                                      (QpRotateFlip)position);
}

static void crop(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_editor_context_crop(qp_editor_window_finish_input(window));
}

static void resize(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_resize_dialog_run(window, qp_editor_window_finish_input(window));
}

static void generate(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_generate_dialog_run(window, qp_editor_window_finish_input(window));
}

static void edit_theme(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_theme_dialog_run(window, qp_editor_window_finish_input(window));
}

static void choose_tool(GSimpleAction *action, GVariant *id, gpointer window)
{
    qp_editor_context_set_tool(qp_editor_window_finish_input(window),
                               g_variant_get_string(id, NULL));
}

static bool paints_heights(QpEditorContext *context)
{
    return qp_tool_paints_heights(qp_editor_context_tool(context),
                                  qp_editor_context_brush(context));
}

static void toggle_heights(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    QpEditorContext *context = qp_editor_window_finish_input(window);
    QpHeightBrush heights = qp_editor_context_brush(context)->heights;

    heights.is_on = !paints_heights(context);
    qp_editor_context_choose_heights(context, heights);
}

/* The parameter is a QpHeightEdit, and the height for QP_HEIGHT_SET or else 0. */
static void choose_height_edit(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    int edit = 0;
    int height = 0;

    g_variant_get(parameter, "(ii)", &edit, &height);
    if (edit >= 0 && edit <= QP_HEIGHT_SET && height >= 0 && height <= QP_MAX_HEIGHT)
        qp_editor_context_choose_heights(qp_editor_window_finish_input(window),
                                         (QpHeightBrush){true, (QpHeightEdit)edit, height});
}

static const GActionEntry actions[] = {
    {"tool", choose_tool, "s", "'select'"},
    {"heights", toggle_heights, NULL, "false"},
    {"height-edit", choose_height_edit, "(ii)", "(0, 0)"},
    {"copy", copy},
    {"paste", paste},
    {"select-all", select_all},
    {"invert", invert},
    {"rotate-flip", rotate_flip, "s"},
    {"crop", crop},
    {"resize", resize},
    {"generate", generate},
};

static const GActionEntry selection_actions[] = {
    {"cut", cut},
    {"remove", remove_selected},
    {"nudge", nudge, "(ii)"},
};

static const GActionEntry theme_action = {"theme", edit_theme};

void qp_board_actions_add(QpEditorWindow *window)
{
    g_action_map_add_action_entries(G_ACTION_MAP(window), &theme_action, 1, window);
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    g_action_map_add_action_entries(G_ACTION_MAP(window), selection_actions,
                                    G_N_ELEMENTS(selection_actions), window);
}

void qp_board_actions_update(QpEditorWindow *window, QpEditorContext *context, bool shows_board)
{
    const QpLevel *level = qp_editor_context_level(context);
    bool has_selection = qp_editor_context_selected_area(context) != NULL ||
                         qp_editor_context_selected_piece(context) >= 0;
    QpHeightBrush heights = qp_editor_context_brush(context)->heights;

    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        g_simple_action_set_enabled(qp_editor_window_action(window, actions[i].name), shows_board);
    for (gsize i = 0; i < G_N_ELEMENTS(selection_actions); i++)
        g_simple_action_set_enabled(qp_editor_window_action(window, selection_actions[i].name),
                                    shows_board && has_selection);
    g_simple_action_set_enabled(qp_editor_window_action(window, theme_action.name),
                                level != NULL && !qp_level_is_library(level));
    g_simple_action_set_state(qp_editor_window_action(window, "tool"),
                              g_variant_new_string(qp_editor_context_tool(context)->id));
    g_simple_action_set_state(qp_editor_window_action(window, "heights"),
                              g_variant_new_boolean(paints_heights(context)));
    g_simple_action_set_state(qp_editor_window_action(window, "height-edit"),
                              g_variant_new("(ii)", heights.edit, heights.height));
}
