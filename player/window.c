#include "window.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "play/dialogs.h"
#include "play/level-list.h"
#include "play/play-view.h"
#include "play/samples.h"
#include "progress.h"

struct _QpPlayerWindow {
    GtkApplicationWindow parent;
    GtkStack *pages;
    GtkWidget *list_page, *levels_button;
    GtkLabel *title_label, *about_label;
    QpLevelList *list;
    QpPlayView *view;

    QpProgress *progress;
    bool has_complained; /* about the progress file; once is enough */
    QpCollection *collection;
    char *path; /* of the collection, or NULL for the samples */
    guint current;
    char *key; /* of the current level */
};

G_DEFINE_FINAL_TYPE(QpPlayerWindow, qp_player_window, GTK_TYPE_APPLICATION_WINDOW)

static QpSeat *seat_of(QpPlayerWindow *self)
{
    return qp_play_view_seat(self->view);
}

static void complain(QpPlayerWindow *self, const GError *error)
{
    if (error != NULL && !self->has_complained)
        qp_dialog_tell(GTK_WINDOW(self), _("There is trouble with your saved results"),
                       error->message);
    self->has_complained |= error != NULL;
}

static void record(QpPlayerWindow *self, QpStanding standing)
{
    g_autoptr(GError) error = NULL;

    qp_progress_record(self->progress, qp_collection_about(self->collection)->id, self->key,
                       standing, qp_seat_state(seat_of(self))->setup->ruleset->high_score_is_best,
                       &error);
    complain(self, error);
}

/* An endless game has no last action to wait for, so each new best is kept at once. */
static void on_achieved(QpPlayerWindow *self)
{
    if (self->key != NULL)
        record(self, (QpStanding){qp_seat_state(seat_of(self))->status == QP_STATUS_WON,
                                  qp_seat_best(seat_of(self)), -1});
}

static void on_started(QpPlayerWindow *self)
{
    const QpState *state = qp_seat_state(seat_of(self));
    if (state->setup->is_endless && !qp_seat_is_watching(seat_of(self)))
        record(self, (QpStanding){false, -1, state->seed});
}

static char *note_level(guint index, bool *is_done, gpointer window)
{
    QpPlayerWindow *self = window;
    g_autofree char *key = qp_collection_key_of(self->collection, index);
    QpStanding standing =
        qp_progress_get(self->progress, qp_collection_about(self->collection)->id, key);
    bool is_game = qp_collection_kind(self->collection) == QP_COLLECTION_GAME;
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open(self->collection, index, problems);

    *is_done = standing.is_done;
    if (level == NULL || qp_level_is_library(level))
        return g_strdup(_("cannot be opened"));

    const QpControls *controls = qp_controls_for(qp_ruleset_of(level));
    if (standing.best >= 0)
        return g_strdup_printf("%s: %lld", _(controls->best_name), (long long)standing.best);
    return is_game ? g_strdup(_(controls->name)) : NULL;
}

static void show_list(QpPlayerWindow *self)
{
    const QpGame *about = qp_collection_about(self->collection);
    g_autofree char *name = self->path != NULL ? g_filename_display_basename(self->path) : NULL;
    guint count = qp_collection_count(self->collection);
    g_autofree char *levels = g_strdup_printf(ngettext("%u level", "%u levels", count), count);

    gtk_label_set_text(self->title_label, about->title != NULL ? about->title : name);
    qp_label_take_text(self->about_label, g_strjoin(" · ", levels, about->author, NULL));
    gtk_window_set_title(GTK_WINDOW(self), gtk_label_get_text(self->title_label));
    gtk_stack_set_visible_child(self->pages, self->list_page);
    gtk_widget_set_visible(self->levels_button, FALSE);
    qp_level_list_show(self->list, self->collection, note_level, self);
    qp_level_list_go_to(self->list, self->current);
}

static void start(QpPlayerWindow *self, const QpSetup *setup, guint index)
{
    g_autofree char *title = qp_collection_title_of(self->collection, index);
    guint count = qp_collection_count(self->collection);

    self->current = index;
    g_free(self->key);
    self->key = qp_collection_key_of(self->collection, index);
    gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_widget_set_visible(self->levels_button, count > 1);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "level.next", index + 1 < count);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->view));
    qp_seat_start(seat_of(self), setup,
                  setup->is_endless ? g_random_int() : qp_level_heading(setup->level)->seed);
    qp_seat_set_best(
        seat_of(self),
        qp_progress_get(self->progress, qp_collection_about(self->collection)->id, self->key).best);
}

static void play(QpPlayerWindow *self, guint index)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_collection_set_up(self->collection, index + 1, problems);
    g_autofree char *refusal = g_strdup_printf(_("Level %u cannot be played"), index + 1);

    if (setup != NULL)
        start(self, setup, index);
    else
        qp_dialog_tell_problems(GTK_WINDOW(self), refusal, self->path, problems);
}

/* Takes the collection. */
static void adopt(QpPlayerWindow *self, QpCollection *collection, const char *path)
{
    QpCollection *old = self->collection;
    char *old_path = self->path;

    self->collection = collection;
    self->path = g_strdup(path);
    self->current = 0;
    g_clear_pointer(&self->key, g_free);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "level.next", FALSE);
    show_list(self);
    g_clear_pointer(&old, qp_collection_unref);
    g_free(old_path);
}

void qp_player_window_open(QpPlayerWindow *self, const char *path, guint number)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection = qp_collection_load(path, problems);

    number = number == 0 && collection != NULL && qp_collection_count(collection) == 1 ? 1 : number;
    g_autoptr(QpSetup) setup = collection != NULL && number > 0
                                   ? qp_collection_set_up(collection, number, problems)
                                   : NULL;
    if (collection != NULL && (setup != NULL || qp_collection_count(collection) > 1))
        adopt(self, g_steal_pointer(&collection), path);
    if (setup != NULL)
        start(self, setup, number - 1);
    else if (problems->errors > 0)
        qp_dialog_tell_refused(GTK_WINDOW(self), path, problems);
}

static void on_file_chosen(const char *path, gpointer window)
{
    if (path != NULL)
        qp_player_window_open(window, path, 0);
}

static void open_file(GtkWidget *widget, const char *name, GVariant *parameter)
{
    qp_dialog_choose_file(GTK_WINDOW(widget), _("Open Level"), QP_PLAYER_WINDOW(widget)->path,
                          on_file_chosen, widget);
}

static void open_samples(GtkWidget *widget, const char *name, GVariant *parameter)
{
    adopt(QP_PLAYER_WINDOW(widget), qp_samples_load(), NULL);
}

static void list_levels(GtkWidget *widget, const char *name, GVariant *parameter)
{
    show_list(QP_PLAYER_WINDOW(widget));
}

static void play_next(GtkWidget *widget, const char *name, GVariant *parameter)
{
    play(QP_PLAYER_WINDOW(widget), QP_PLAYER_WINDOW(widget)->current + 1);
}

/* Going back to the level that was left goes on with it. */
static void on_chosen(QpPlayerWindow *self, guint index)
{
    g_autofree char *title = qp_collection_title_of(self->collection, index);

    if (index != self->current || self->key == NULL ||
        qp_seat_state(seat_of(self))->status != QP_STATUS_PLAYING) {
        play(self, index);
        return;
    }
    gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_widget_set_visible(self->levels_button, TRUE);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->view));
    gtk_widget_activate_action(GTK_WIDGET(self->view), "play.focus", NULL);
}

static void finalize(GObject *object)
{
    QpPlayerWindow *self = QP_PLAYER_WINDOW(object);

    qp_progress_free(self->progress);
    qp_collection_unref(self->collection);
    g_free(self->path);
    g_free(self->key);
    G_OBJECT_CLASS(qp_player_window_parent_class)->finalize(object);
}

static void qp_player_window_class_init(QpPlayerWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_install_action(widget_class, "player.open", NULL, open_file);
    gtk_widget_class_install_action(widget_class, "player.samples", NULL, open_samples);
    gtk_widget_class_install_action(widget_class, "level.list", NULL, list_levels);
    gtk_widget_class_install_action(widget_class, "level.next", NULL, play_next);
    g_type_ensure(QP_TYPE_LEVEL_LIST);
    g_type_ensure(QP_TYPE_PLAY_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/player/window.ui");
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, list_page);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, levels_button);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, title_label);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, about_label);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, list);
    gtk_widget_class_bind_template_child(widget_class, QpPlayerWindow, view);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void qp_player_window_init(QpPlayerWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->progress = qp_progress_new(NULL);
    qp_seat_set_varies_seed(seat_of(self), true);
    g_signal_connect_object(seat_of(self), "started", G_CALLBACK(on_started), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(seat_of(self), "achieved", G_CALLBACK(on_achieved), self,
                            G_CONNECT_SWAPPED);
}

QpPlayerWindow *qp_player_window_present(GtkApplication *application)
{
    QpPlayerWindow *self = g_object_new(QP_TYPE_PLAYER_WINDOW, "application", application, NULL);
    g_autoptr(GError) error = NULL;

    qp_progress_load(self->progress, &error);
    adopt(self, qp_samples_load(), NULL);
    gtk_window_present(GTK_WINDOW(self));
    complain(self, error);
    return self;
}
