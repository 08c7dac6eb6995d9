#include "window.h"

#include "base/i18n.h"
#include "clipboard.h"
#include "document/trial.h"
#include "filing.h"
#include "forms/catalogue.h"
#include "libraries.h"
#include "panels/canvas.h"
#include "panels/inspector.h"
#include "panels/new-dialog.h"
#include "panels/outside-bar.h"
#include "panels/palette.h"
#include "panels/playtest.h"
#include "panels/problems.h"
#include "panels/shelf.h"
#include "panels/tabs.h"
#include "play/dialogs.h"
#include "play/samples.h"
#include "recovery.h"
#include "rules/ruleset.h"

struct _QpEditorWindow {
    GtkApplicationWindow parent;
    QpTabs *tabs;
    QpShelf *shelf;
    QpOutsideBar *outside_bar;
    QpPalette *palette;
    QpEditCanvas *canvas;
    QpProblemsPanel *problems;
    QpInspector *inspector;
    QpCatalogue *catalogue;
    GtkStack *pages;
    GtkWidget *undo_button, *redo_button, *page_buttons;
    GtkMenuButton *menu_button;
    GMenu *samples_menu;

    QpBench *bench;
    const QpDocument *shown;
    QpCollection *samples;
    GtkWindow *playtest;
    QpRecovery *recovery;
};

G_DEFINE_FINAL_TYPE(QpEditorWindow, qp_editor_window, GTK_TYPE_APPLICATION_WINDOW)

/* Brings in what is half done, typed or dragged, so that a command sees what the designer sees. */
static QpBench *settle(gpointer window)
{
    QpEditorWindow *self = window;
    if (gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->catalogue))
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
    else
        qp_edit_canvas_focus(self->canvas);
    qp_bench_release(self->bench);
    return self->bench;
}

static void new_level(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_new_dialog_run(window, settle(window));
}

/* A file that is open already is shown. One that is refused changes nothing. */
static void open_file(QpEditorWindow *self, const char *path)
{
    QpDocument *open = qp_workspace_find(qp_bench_workspace(self->bench), path);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection = open == NULL ? qp_collection_load(path, problems) : NULL;

    if (open != NULL)
        qp_bench_switch_to(self->bench, open);
    else if (collection == NULL)
        qp_dialog_tell_refused(GTK_WINDOW(self), path, problems);
    else if (qp_collection_kind(collection) == QP_COLLECTION_SINGLE)
        qp_bench_add(self->bench, qp_document_new(qp_collection_open(collection, 0, problems),
                                                  qp_collection_path_of(collection, 0)));
    else
        qp_shelf_show(self->shelf, self->bench, g_steal_pointer(&collection), path);
}

static void on_file_chosen(const char *path, gpointer window)
{
    if (path != NULL)
        open_file(window, path);
}

static void open_level(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_dialog_choose_file(window, _("Open Level"),
                          qp_document_path(qp_bench_document(settle(window))), on_file_chosen,
                          window);
}

static void open_path(GSimpleAction *action, GVariant *path, gpointer window)
{
    settle(window);
    open_file(window, g_variant_get_bytestring(path));
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_clipboard_copy(window, settle(window));
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_clipboard_paste(window, settle(window));
}

static void include_library(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_libraries_choose_and_include(window, settle(window));
}

static void new_library(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_libraries_create(window, settle(window));
}

static void add_sample(QpEditorWindow *self, guint index)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    qp_bench_add(self->bench,
                 qp_document_new(qp_collection_open(self->samples, index, problems), NULL));
}

static void open_sample(GSimpleAction *action, GVariant *index, gpointer window)
{
    QpEditorWindow *self = window;
    settle(self);
    if (g_variant_get_uint32(index) < qp_collection_count(self->samples))
        add_sample(self, g_variant_get_uint32(index));
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_filing_save(window, settle(window));
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_filing_save_as(window, settle(window));
}

static void on_close_requested(QpEditorWindow *self, QpDocument *document)
{
    qp_filing_close(GTK_WINDOW(self), settle(self), document);
}

static void close_level(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    on_close_requested(window, qp_bench_document(QP_EDITOR_WINDOW(window)->bench));
}

static void switch_level(GSimpleAction *action, GVariant *step, gpointer window)
{
    QpBench *bench = settle(window);
    const QpWorkspace *workspace = qp_bench_workspace(bench);
    int count = (int)qp_workspace_count(workspace);
    int next =
        qp_workspace_index_of(workspace, qp_bench_document(bench)) + g_variant_get_int32(step);

    qp_bench_switch_to(bench, qp_workspace_get(workspace, (guint)((next % count + count) % count)));
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_bench_travel(QP_EDITOR_WINDOW(window)->bench, QP_UNDO);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_bench_travel(QP_EDITOR_WINDOW(window)->bench, QP_REDO);
}

static void remove_selected(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_bench_remove_selected(settle(window));
}

static void escape(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    QpEditorWindow *self = window;
    if (qp_bench_in_stroke(self->bench))
        qp_bench_abandon_stroke(self->bench);
    else
        qp_bench_select(settle(self), QP_NO_CELL);
}

static void choose_tool(GSimpleAction *action, GVariant *id, gpointer window)
{
    qp_bench_set_tool(settle(window), g_variant_get_string(id, NULL));
}

/* A library has no board, and a game only the definitions that it uses. */
static bool has_page(const QpLevel *level, const char *page)
{
    const QpRecordType *type = qp_catalogue_type_of(page);
    if (type == NULL)
        return !qp_level_is_library(level);
    return qp_ruleset_uses(qp_ruleset_of(level), type->element, NULL) ||
           qp_level_find(level, type, NULL) != NULL;
}

static void turn_page(GSimpleAction *action, GVariant *name, gpointer window)
{
    QpEditorWindow *self = window;
    const char *page = g_variant_get_string(name, NULL);
    bool is_board = g_str_equal(page, "board");
    if (!has_page(qp_bench_level(self->bench), page))
        return;

    settle(self);
    g_simple_action_set_state(action, name);
    qp_catalogue_turn_to(self->catalogue, page);
    gtk_stack_set_visible_child(self->pages,
                                is_board ? gtk_widget_get_first_child(GTK_WIDGET(self->pages))
                                         : GTK_WIDGET(self->catalogue));
    for (const char *const *other = (const char *[]){"tool", "remove", "copy", "paste", NULL};
         *other != NULL; other++)
        g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(window, *other)),
                                    is_board);
    settle(self);
}

static void on_try(QpEditorWindow *self, const QpSkill *skill)
{
    g_autoptr(QpLevel) trial = qp_trial_level(qp_bench_level(self->bench), skill);
    if (qp_playtest_run(GTK_WINDOW(self), &self->playtest, trial))
        qp_playtest_select_first(self->playtest);
}

static void play_test(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_playtest_run(window, &QP_EDITOR_WINDOW(window)->playtest, qp_bench_level(settle(window)));
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    gtk_show_about_dialog(window, "program-name", "Qipan", "version", QP_VERSION, "logo-icon-name",
                          "qipan", "comments", _("A level editor that knows the rules of the game"),
                          NULL);
}

static const GActionEntry actions[] = {
    {"new", new_level},
    {"open", open_level},
    {"open-path", open_path, "ay"},
    {"copy", copy},
    {"paste", paste},
    {"include", include_library},
    {"new-library", new_library},
    {"sample", open_sample, "u"},
    {"save", save},
    {"save-as", save_as},
    {"close", close_level},
    {"switch", switch_level, "i"},
    {"undo", undo},
    {"redo", redo},
    {"remove", remove_selected},
    {"escape", escape},
    {"tool", choose_tool, "s", "'select'"},
    {"page", turn_page, "s", "'board'"},
    {"play-test", play_test},
    {"about", show_about},
};

/* These work whatever has the focus. Plain keys are in window.ui, where a text field comes first.
 */
static const struct {
    const char *action;
    const char *keys[3];
} accelerators[] = {
    {"win.new", {"<Control>n"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.close", {"<Control>w"}},
    {"win.switch(1)", {"<Control>Page_Down"}},
    {"win.switch(-1)", {"<Control>Page_Up"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.page::board", {"<Alt>1"}},
    {"win.page::terrain", {"<Alt>2"}},
    {"win.page::skills", {"<Alt>3"}},
    {"win.page::cards", {"<Alt>4"}},
    {"win.page::decks", {"<Alt>5"}},
    {"win.page::libraries", {"<Alt>6"}},
    {"win.page::shapes", {"<Alt>7"}},
    {"win.play-test", {"F5"}},
    {"win.show-help-overlay", {"<Control>question", "F1"}},
    {"window.close", {"<Control>q"}},
};

static GSimpleAction *action_named(QpEditorWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void show_history(QpEditorWindow *self, const QpDocument *document)
{
    const char *undoes = qp_workspace_peek(qp_bench_workspace(self->bench), document, QP_UNDO);
    const char *redoes = qp_workspace_peek(qp_bench_workspace(self->bench), document, QP_REDO);
    g_autofree char *undo_tip = undoes != NULL ? g_strdup_printf(_("Undo %s (Ctrl+Z)"), undoes)
                                               : g_strdup(_("Nothing to undo"));
    g_autofree char *redo_tip = redoes != NULL
                                    ? g_strdup_printf(_("Redo %s (Ctrl+Shift+Z)"), redoes)
                                    : g_strdup(_("Nothing to redo"));

    g_simple_action_set_enabled(action_named(self, "undo"), undoes != NULL);
    g_simple_action_set_enabled(action_named(self, "redo"), redoes != NULL);
    gtk_widget_set_tooltip_text(self->undo_button, undo_tip);
    gtk_widget_set_tooltip_text(self->redo_button, redo_tip);
}

static void offer_pages(QpEditorWindow *self, const QpLevel *level)
{
    g_autoptr(GVariant) page = g_action_get_state(G_ACTION(action_named(self, "page")));
    const char *name = g_variant_get_string(page, NULL);
    bool is_library = qp_level_is_library(level);

    for (GtkWidget *button = gtk_widget_get_first_child(self->page_buttons); button != NULL;
         button = gtk_widget_get_next_sibling(button)) {
        GVariant *target = gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button));
        gtk_widget_set_visible(button, has_page(level, g_variant_get_string(target, NULL)));
    }
    g_simple_action_set_enabled(action_named(self, "play-test"), !is_library);
    if (!has_page(level, name) || (is_library && g_str_equal(name, "libraries")))
        g_action_activate(G_ACTION(action_named(self, "page")),
                          g_variant_new_string(is_library ? "skills" : "board"));
}

static void on_bench_changed(QpEditorWindow *self)
{
    const QpDocument *document = qp_bench_document(self->bench);
    if (document == NULL)
        return;

    g_autofree char *title = qp_tabs_title_for(document);
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    g_simple_action_set_state(action_named(self, "tool"),
                              g_variant_new_string(qp_bench_tool(self->bench)->id));
    show_history(self, document);
    if (document != self->shown) {
        self->shown = document;
        offer_pages(self, qp_document_level(document));
        settle(self);
    }
}

static void on_checked(QpEditorWindow *self, const QpProblems *problems)
{
    qp_edit_canvas_show_problems(self->canvas, problems);
}

static void on_problem_chosen(QpEditorWindow *self, const QpProblem *problem)
{
    const QpLevel *level = qp_bench_level(self->bench);
    QpCell cell = problem->cell;
    QpPath path;
    bool has_form = problem->record != NULL && qp_path_find(level, problem->record, &path);
    const char *page = has_form ? qp_catalogue_page_for(qp_path_get(level, &path)->type) : NULL;

    g_action_group_activate_action(G_ACTION_GROUP(self), "page",
                                   g_variant_new_string(page != NULL ? page : "board"));
    if (page != NULL)
        qp_catalogue_choose(self->catalogue, &path);
    else if (qp_cell_is_set(cell))
        qp_edit_canvas_reveal(self->canvas, cell);
    else if (has_form)
        qp_inspector_reveal(self->inspector, &path);
}

static gboolean close_request(GtkWindow *window)
{
    qp_filing_close_all(window, settle(window));
    return GDK_EVENT_STOP;
}

static void dispose(GObject *object)
{
    QpEditorWindow *self = QP_EDITOR_WINDOW(object);
    g_clear_weak_pointer(&self->playtest);
    g_clear_pointer(&self->recovery, qp_recovery_stop);
    g_clear_pointer(&self->samples, qp_collection_free);
    if (self->bench != NULL)
        g_signal_handlers_disconnect_by_data(self->bench, self);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qp_editor_window_parent_class)->dispose(object);
}

static void qp_editor_window_class_init(QpEditorWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    g_type_ensure(QP_TYPE_CATALOGUE);
    g_type_ensure(QP_TYPE_TABS);
    g_type_ensure(QP_TYPE_SHELF);
    g_type_ensure(QP_TYPE_OUTSIDE_BAR);
    g_type_ensure(QP_TYPE_PALETTE);
    g_type_ensure(QP_TYPE_EDIT_CANVAS);
    g_type_ensure(QP_TYPE_PROBLEMS_PANEL);
    g_type_ensure(QP_TYPE_INSPECTOR);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/editor/window.ui");
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, tabs);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, palette);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, canvas);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, problems);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, inspector);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, catalogue);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, page_buttons);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, shelf);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, outside_bar);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, redo_button);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, samples_menu);
    gtk_widget_class_bind_template_child(widget_class, QpEditorWindow, menu_button);
    gtk_widget_class_bind_template_callback(widget_class, on_close_requested);
    gtk_widget_class_bind_template_callback(widget_class, on_problem_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_checked);
    gtk_widget_class_bind_template_callback(widget_class, on_try);
}

static void qp_editor_window_init(QpEditorWindow *self)
{
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    gtk_widget_init_template(GTK_WIDGET(self));

    self->samples = qp_samples_load();
    for (guint i = 0; i < qp_collection_count(self->samples); i++) {
        g_autofree char *action = g_strdup_printf("win.sample(uint32 %u)", i);
        g_autofree char *title = qp_collection_title_of(self->samples, i);
        g_menu_append(self->samples_menu, title, action);
    }

    self->bench = qp_bench_new();
    qp_tabs_follow(self->tabs, self->bench);
    qp_outside_bar_follow(self->outside_bar, self->bench);
    qp_palette_follow(self->palette, self->bench);
    qp_edit_canvas_follow(self->canvas, self->bench);
    qp_edit_canvas_take_focus_after(self->canvas, self->menu_button);
    qp_problems_panel_follow(self->problems, self->bench);
    qp_catalogue_follow(self->catalogue, self->bench);
    qp_inspector_follow(self->inspector, self->bench);
    g_signal_connect_swapped(self->bench, "changed", G_CALLBACK(on_bench_changed), self);
}

void qp_editor_window_open(GtkApplication *application, const char *const *paths)
{
    QpEditorWindow *self = g_object_new(QP_TYPE_EDITOR_WINDOW, "application", application, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(accelerators); i++)
        gtk_application_set_accels_for_action(application, accelerators[i].action,
                                              accelerators[i].keys);

    /* First, so that a message about a file has a window to stand over. */
    gtk_window_present(GTK_WINDOW(self));
    for (int i = 0; paths != NULL && paths[i] != NULL; i++)
        open_file(self, paths[i]);
    if (qp_bench_document(self->bench) == NULL)
        add_sample(self, 0);
    self->recovery = qp_recovery_start(GTK_WINDOW(self), self->bench);
}
