#include "ui/window.h"

#include "actions/board-actions.h"
#include "actions/check.h"
#include "actions/file-actions.h"
#include "actions/recovery.h"
#include "actions/save-and-close.h"
#include "actions/test-actions.h"
#include "base/display-text.h"
#include "base/i18n.h"
#include "base/settings.h"
#include "document/skill-sandbox.h"
#include "model/game-type.h"
#include "ui/dock.h"
#include "ui/file-changed-bar.h"
#include "ui/forms/definitions-page.h"
#include "ui/panels/campaign-page.h"
#include "ui/panels/canvas.h"
#include "ui/panels/history-panel.h"
#include "ui/panels/inspector.h"
#include "ui/panels/palette-panel.h"
#include "ui/panels/problems-panel.h"
#include "ui/pending-input.h"
#include "ui/shortcuts.h"
#include "ui/tabs.h"
#include "ui/toasts.h"
#include "ui/window-layout.h"

struct _QpEditorWindow {
    AdwApplicationWindow parent;
    AdwTabBar *tab_bar;
    AdwToastOverlay *toast_overlay;
    QpLevelSwitcher *level_switcher;
    QpFileChangedBar *file_changed_bar;
    QpPalettePanel *palette;
    QpEditCanvas *canvas;
    QpInspector *inspector;
    QpDefinitionsPage *definitions_page;
    QpCampaignPage *campaign_page;
    QpDock *dock;
    GtkWidget *problems_panel;
    GtkPaned *palette_pane, *inspector_pane, *dock_pane;
    GtkStack *pages;
    GtkWidget *undo_button, *redo_button, *page_buttons;
    GtkMenuButton *menu_button, *recent_button;
    GMenu *samples_menu;

    QpEditorContext *context;
    QpTabs *tabs;
    guint n_tabs;
    QpDocument
        *placeholder; /* the sample that is shown at the start, until another document opens */
    QpTestActions *test_actions;
    QpRecovery *recovery;
};

G_DEFINE_FINAL_TYPE(QpEditorWindow, qp_editor_window, ADW_TYPE_APPLICATION_WINDOW)

QpEditorContext *qp_editor_window_context(QpEditorWindow *self)
{
    return self->context;
}

QpLevelSwitcher *qp_editor_window_level_switcher(QpEditorWindow *self)
{
    return self->level_switcher;
}

GSimpleAction *qp_editor_window_action(QpEditorWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static bool shows_board(QpEditorWindow *self)
{
    return gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->palette_pane);
}

QpEditorContext *qp_editor_window_finish_input(QpEditorWindow *self)
{
    if (shows_board(self))
        qp_edit_canvas_focus(self->canvas);
    else
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
    qp_editor_context_release(self->context);
    qp_file_changed_bar_run_postponed_check(self->file_changed_bar);
    return self->context;
}

/* A number that is still being typed belongs to the document that is being left. */
static void on_switch_requested(QpEditorWindow *self, QpDocument *document)
{
    qp_editor_context_switch_to(qp_editor_window_finish_input(self), document);
}

static void on_close_requested(QpEditorWindow *self, QpDocument *document)
{
    qp_close_document(GTK_WINDOW(self), qp_editor_window_finish_input(self), document);
}

static void switch_level(GSimpleAction *action, GVariant *step, gpointer window)
{
    QpEditorContext *context = qp_editor_window_finish_input(window);
    const QpWorkspace *workspace = qp_editor_context_workspace(context);
    int count = (int)qp_workspace_count_shown(workspace);
    int next = qp_workspace_index_of(workspace, qp_editor_context_document(context)) +
               g_variant_get_int32(step);

    qp_editor_context_switch_to(
        context, qp_workspace_get(workspace, (guint)((next % count + count) % count)));
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_editor_context_step_history(QP_EDITOR_WINDOW(window)->context, QP_UNDO);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_editor_context_step_history(QP_EDITOR_WINDOW(window)->context, QP_REDO);
}

static void escape(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    QpEditorWindow *self = window;
    if (qp_editor_context_in_stroke(self->context))
        qp_editor_context_cancel_stroke(self->context);
    else
        qp_editor_context_deselect(qp_editor_window_finish_input(self));
}

/*
 * Whether a page suits a document. A library has no board, a level has the definitions that its
 * game type uses, and a campaign has only its own page.
 */
static bool has_page(const QpLevel *level, const char *page)
{
    const QpRecordType *type = qp_definitions_page_type_of(page);

    if (qp_level_is_campaign(level) || g_str_equal(page, "game"))
        return qp_level_is_campaign(level) && g_str_equal(page, "game");
    if (type == NULL)
        return qp_level_has_board(level);
    return qp_game_has_element(qp_game_type_of(level), type) ||
           qp_level_find(level, type, NULL) != NULL;
}

static GtkWidget *widget_of_page(QpEditorWindow *self, const char *page)
{
    if (g_str_equal(page, "game"))
        return GTK_WIDGET(self->campaign_page);
    return g_str_equal(page, "board") ? GTK_WIDGET(self->palette_pane)
                                      : GTK_WIDGET(self->definitions_page);
}

static void turn_page(GSimpleAction *action, GVariant *name, gpointer window)
{
    QpEditorWindow *self = window;
    const char *page = g_variant_get_string(name, NULL);
    if (!has_page(qp_editor_context_level(self->context), page))
        return;

    qp_editor_window_finish_input(self);
    g_simple_action_set_state(action, name);
    qp_definitions_page_show(self->definitions_page, page);
    gtk_stack_set_visible_child(self->pages, widget_of_page(self, page));
    qp_board_actions_update(self, self->context, shows_board(self));
    qp_editor_window_finish_input(self);
    qp_definitions_page_focus(self->definitions_page);
}

static void on_try(QpEditorWindow *self, const QpSkill *skill)
{
    g_autoptr(QpLevel) sandbox =
        qp_skill_sandbox_new(qp_editor_context_level(self->context), skill);
    qp_test_actions_play_sandbox(self->test_actions, sandbox);
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    adw_show_about_window(window, "application-name", "Qipan", "version", QP_VERSION,
                          "application-icon", "org.qipan.Editor", "developer-name",
                          _("A level editor that knows the rules of the game"), NULL);
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_shortcuts_show(window);
}

static void list_levels(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_editor_window_finish_input(window);
    qp_level_switcher_pop_up(QP_EDITOR_WINDOW(window)->level_switcher);
}

static void show_title(QpEditorWindow *self)
{
    const QpDocument *document = qp_editor_context_document(self->context);
    if (document == NULL)
        return;

    g_autofree char *name = qp_document_title(document);
    g_autofree char *shown = qp_text_for_display(name, QP_TEXT_NAME / 2);
    g_autofree char *title =
        g_strconcat(shown, qp_document_is_modified(document) ? " •" : "", NULL);
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void update_board_actions(QpEditorWindow *self)
{
    qp_board_actions_update(self, self->context, shows_board(self));
}

static void show_history(QpEditorWindow *self)
{
    const QpDocument *document = qp_editor_context_document(self->context);
    const char *undoes =
        qp_workspace_next_label(qp_editor_context_workspace(self->context), document, QP_UNDO);
    const char *redoes =
        qp_workspace_next_label(qp_editor_context_workspace(self->context), document, QP_REDO);
    g_autofree char *undo_tip = undoes != NULL ? g_strdup_printf(_("Undo %s (Ctrl+Z)"), undoes)
                                               : g_strdup(_("Nothing to undo"));
    g_autofree char *redo_tip = redoes != NULL
                                    ? g_strdup_printf(_("Redo %s (Ctrl+Shift+Z)"), redoes)
                                    : g_strdup(_("Nothing to redo"));

    g_simple_action_set_enabled(qp_editor_window_action(self, "undo"), undoes != NULL);
    g_simple_action_set_enabled(qp_editor_window_action(self, "redo"), redoes != NULL);
    gtk_widget_set_tooltip_text(self->undo_button, undo_tip);
    gtk_widget_set_tooltip_text(self->redo_button, redo_tip);
}

/*
 * The buttons always take the width of them all, less the narrowest, since no level has them all.
 * If they grew after a change of tab, they would push that tab out of sight.
 */
static void show_page_buttons(QpEditorWindow *self, const QpLevel *level)
{
    int total = 0;
    int narrowest = G_MAXINT;

    for (GtkWidget *button = gtk_widget_get_first_child(self->page_buttons); button != NULL;
         button = gtk_widget_get_next_sibling(button)) {
        GVariant *target = gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button));
        int width = 0;
        gtk_widget_set_visible(button, TRUE);
        gtk_widget_measure(button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
        gtk_widget_set_visible(button, has_page(level, g_variant_get_string(target, NULL)));
        total += width;
        narrowest = MIN(narrowest, width);
    }
    gtk_widget_set_size_request(gtk_widget_get_parent(self->page_buttons), total - narrowest, -1);
}

/*
 * Shows the page buttons that suit the level. The page stays the same from tab to tab, for
 * comparing, but a newly opened level shows its board.
 */
static void offer_pages(QpEditorWindow *self, const QpLevel *level, bool is_new)
{
    g_autoptr(GVariant) page = g_action_get_state(G_ACTION(qp_editor_window_action(self, "page")));
    const char *name = g_variant_get_string(page, NULL);
    bool is_library = qp_level_is_library(level);

    show_page_buttons(self, level);
    for (const char *const *action = (const char *[]){"solve", "simulate", "export-map", NULL};
         *action != NULL; action++)
        g_simple_action_set_enabled(qp_editor_window_action(self, *action),
                                    qp_level_has_board(level));
    g_simple_action_set_enabled(qp_editor_window_action(self, "play-test"), !is_library);
    if (!qp_level_has_board(level))
        qp_dock_show(self->dock, self->problems_panel);

    const char *default_page = qp_level_is_campaign(level) ? "game" : "board";
    if (is_library)
        default_page = has_page(level, "skills") ? "skills" : "terrain";
    if (!has_page(level, name) || (is_library ? g_str_equal(name, "libraries") : is_new))
        g_action_activate(G_ACTION(qp_editor_window_action(self, "page")),
                          g_variant_new_string(default_page));
}

static void drop_placeholder(QpEditorWindow *self)
{
    QpDocument *sample = g_steal_pointer(&self->placeholder);
    const QpWorkspace *workspace = qp_editor_context_workspace(self->context);

    if (qp_document_path(sample) == NULL &&
        qp_workspace_next_label(workspace, sample, QP_UNDO) == NULL &&
        qp_workspace_next_label(workspace, sample, QP_REDO) == NULL)
        qp_editor_context_close(self->context, sample);
}

static void on_documents_changed(QpEditorWindow *self, QpChanges changes)
{
    const QpDocument *document = qp_editor_context_document(self->context);
    guint n_tabs = qp_workspace_count_shown(qp_editor_context_workspace(self->context));
    bool is_new = n_tabs > self->n_tabs;

    self->n_tabs = n_tabs;
    if (document == NULL || !(changes & QP_CHANGE_CURRENT_DOCUMENT))
        return;
    offer_pages(self, qp_document_level(document), is_new);
    qp_editor_window_finish_input(self);
    if (self->placeholder != NULL && document != self->placeholder)
        drop_placeholder(self);
}

static void on_problem_chosen(QpEditorWindow *self, const QpProblem *problem)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    if (qp_level_is_campaign(level)) {
        if (problem->file != NULL)
            qp_file_actions_open(self, problem->file);
        return;
    }

    if (problem->check->concerns_solutions) {
        qp_test_actions_show_solutions(self->test_actions);
        return;
    }

    QpCell cell = problem->cell;
    QpRecordPath path;
    bool has_form = problem->record != NULL && qp_record_path_find(level, problem->record, &path);
    const char *page =
        has_form ? qp_definitions_page_name_for(qp_record_path_get(level, &path)->type) : NULL;

    g_action_group_activate_action(G_ACTION_GROUP(self), "page",
                                   g_variant_new_string(page != NULL ? page : "board"));
    if (page != NULL)
        qp_definitions_page_choose(self->definitions_page, &path);
    else if (qp_cell_is_set(cell))
        qp_edit_canvas_reveal(self->canvas, cell);
    else if (has_form)
        qp_inspector_reveal(self->inspector, &path);
}

static void check(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_check_current_document(window);
}

void qp_editor_window_reveal_problem(QpEditorWindow *self, const QpProblem *problem)
{
    qp_dock_show(self->dock, self->problems_panel);
    if (problem != NULL && qp_level_has_board(qp_editor_context_level(self->context)))
        on_problem_chosen(self, problem);
}

static const GActionEntry actions[] = {
    {"switch", switch_level, "i"},
    {"levels", list_levels},
    {"check", check},
    {"undo", undo},
    {"redo", redo},
    {"escape", escape},
    {"page", turn_page, "s", "'board'"},
    {"show-help-overlay", show_shortcuts},
    {"about", show_about},
};

static gboolean close_request(GtkWindow *window)
{
    qp_close_all_documents(window, qp_editor_window_finish_input(QP_EDITOR_WINDOW(window)));
    return GDK_EVENT_STOP;
}

static void dispose(GObject *object)
{
    QpEditorWindow *self = QP_EDITOR_WINDOW(object);
    g_clear_pointer(&self->test_actions, qp_test_actions_free);
    g_clear_pointer(&self->recovery, qp_recovery_stop);
    g_clear_object(&self->tabs);
    if (self->context != NULL)
        g_signal_handlers_disconnect_by_data(self->context, self);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_editor_window_parent_class)->dispose(object);
}

static void qp_editor_window_class_init(QpEditorWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    g_type_ensure(QP_TYPE_DEFINITIONS_PAGE);
    g_type_ensure(QP_TYPE_CAMPAIGN_PAGE);
    g_type_ensure(QP_TYPE_DOCK);
    g_type_ensure(QP_TYPE_LEVEL_SWITCHER);
    g_type_ensure(QP_TYPE_FILE_CHANGED_BAR);
    g_type_ensure(QP_TYPE_PALETTE_PANEL);
    g_type_ensure(QP_TYPE_EDIT_CANVAS);
    g_type_ensure(QP_TYPE_INSPECTOR);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/editor/window.ui");
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, tab_bar);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, toast_overlay);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, palette);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, canvas);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, inspector);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, definitions_page);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, page_buttons);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, level_switcher);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, file_changed_bar);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, redo_button);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, samples_menu);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, recent_button);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, campaign_page);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, dock);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, palette_pane);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, inspector_pane);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, dock_pane);
    gtk_widget_class_bind_template_callback(widget_class, on_try);
}

static void fill_dock(QpEditorWindow *self)
{
    QpProblemsPanel *problems = g_object_new(QP_TYPE_PROBLEMS_PANEL, NULL);
    QpHistoryPanel *history = g_object_new(QP_TYPE_HISTORY_PANEL, NULL);

    qp_dock_add(self->dock, qp_problems_panel_tab(problems), GTK_WIDGET(problems));
    self->test_actions =
        qp_test_actions_new(GTK_WINDOW(self), self->context, self->dock, self->canvas);
    qp_test_actions_report_to(self->test_actions, problems);
    qp_dock_add(self->dock, gtk_label_new(_("History")), GTK_WIDGET(history));
    self->problems_panel = GTK_WIDGET(problems);
    qp_problems_panel_follow(problems, self->context);
    qp_history_panel_follow(history, self->context);
    g_signal_connect_swapped(problems, "chosen", G_CALLBACK(on_problem_chosen), self);
}

static void qp_editor_window_init(QpEditorWindow *self)
{
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    qp_file_actions_add(self);
    qp_board_actions_add(self);
    gtk_widget_init_template(GTK_WIDGET(self));
    qp_pending_input_apply_on_clicks(GTK_WINDOW(self));

    qp_file_actions_list_samples(self->samples_menu);
    qp_file_actions_list_recent(self->recent_button);

    self->context = qp_editor_context_new();
    self->tabs = qp_tabs_new(self->tab_bar, self->context);
    g_signal_connect_swapped(self->tabs, "switch-requested", G_CALLBACK(on_switch_requested), self);
    g_signal_connect_swapped(self->tabs, "close-requested", G_CALLBACK(on_close_requested), self);
    qp_toasts_follow(self->toast_overlay, self->context);
    qp_level_switcher_follow(self->level_switcher, self->context);
    qp_campaign_page_follow(self->campaign_page, self->context);
    qp_file_changed_bar_follow(self->file_changed_bar, self->context);
    qp_palette_panel_follow(self->palette, self->context);
    qp_edit_canvas_follow(self->canvas, self->context);
    qp_edit_canvas_take_focus_after(self->canvas, self->menu_button);
    qp_edit_canvas_take_focus_after(self->canvas, self->recent_button);
    qp_edit_canvas_take_focus_after(self->canvas, qp_level_switcher_button(self->level_switcher));
    qp_edit_canvas_take_focus_after(self->canvas, qp_tabs_menu_button(self->tabs));
    fill_dock(self);
    qp_definitions_page_follow(self->definitions_page, self->context);
    qp_inspector_follow(self->inspector, self->context);

    qp_editor_context_subscribe(self->context, QP_CHANGE_FILE | QP_CHANGE_CURRENT_DOCUMENT,
                                G_CALLBACK(show_title), self);
    qp_editor_context_subscribe(self->context,
                                QP_CHANGE_SELECTION | QP_CHANGE_TOOL | QP_CHANGE_BRUSH,
                                G_CALLBACK(update_board_actions), self);
    qp_editor_context_subscribe(self->context, QP_CHANGE_HISTORY, G_CALLBACK(show_history), self);
    qp_editor_context_subscribe(self->context, QP_CHANGE_DOCUMENTS | QP_CHANGE_CURRENT_DOCUMENT,
                                G_CALLBACK(on_documents_changed), self);
}

void qp_editor_window_open(GtkApplication *application, const char *const *paths)
{
    QpEditorWindow *self = g_object_new(QP_TYPE_EDITOR_WINDOW, "application", application, NULL);

    qp_shortcuts_bind(GTK_WINDOW(self));
    qp_window_layout_remember(GTK_WINDOW(self),
                              (QpPanes){self->palette_pane, self->inspector_pane, self->dock_pane});

    /* The window is shown first, so that a message about a file has a parent. */
    gtk_window_present(GTK_WINDOW(self));
    for (int i = 0; paths != NULL && paths[i] != NULL; i++)
        qp_file_actions_open(self, paths[i]);
    if (qp_editor_context_document(self->context) == NULL) {
        g_action_group_activate_action(G_ACTION_GROUP(self), "sample", g_variant_new_uint32(0));
        self->placeholder = qp_editor_context_document(self->context);
    }
    self->recovery = qp_recovery_start(GTK_WINDOW(self), self->context);
    if (paths == NULL && !qp_recovery_is_offering(self->recovery) &&
        qp_settings_get(QP_SETTINGS_EDITOR, "welcome", TRUE))
        g_action_group_activate_action(G_ACTION_GROUP(self), "welcome", NULL);
}
