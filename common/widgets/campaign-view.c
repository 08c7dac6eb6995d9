#include "widgets/campaign-view.h"

#include "base/i18n.h"
#include "formats/awards.h"
#include "play/autosave.h"
#include "play/campaign-progress.h"
#include "play/captions.h"
#include "play/loadout.h"
#include "rules/story.h"
#include "widgets/briefing.h"
#include "widgets/cover.h"
#include "widgets/dialogs.h"
#include "widgets/level-list.h"
#include "widgets/long-text.h"
#include "widgets/play-view.h"
#include "widgets/preferences.h"

enum {
    LARGEST_COVER = 1024,
};

struct _QpGameView {
    GtkBox parent;
    GtkStack *pages;
    GtkWidget *list_page, *ending_page, *credits_button, *back_button;
    QpCover *cover, *end_cover, *haze;
    GtkLabel *title_label, *about_label;
    GtkLabel *end_title, *ending_label, *credits_label;
    QpBriefing *briefing;
    QpLevelList *list;
    QpPlayView *view;

    GtkWindow *window;
    GtkWidget *levels_button;
    GSimpleActionGroup *actions;
    QpProgress *progress;
    QpAutosave *autosave;
    guint autosave_timer;
    bool has_complained;
    bool is_starting;
    bool has_covers;
    QpCollection *collection;
    char *path;
    guint current;
    char *key; /* of the current level, once it has begun */

    QpLoadout *entered; /* the level that was last entered, or NULL */
};

G_DEFINE_FINAL_TYPE(QpGameView, qp_game_view, GTK_TYPE_BOX)

static QpPlayController *controller_of(QpGameView *self)
{
    return qp_play_view_controller(self->view);
}

static const QpCampaign *about(QpGameView *self)
{
    return qp_collection_metadata(self->collection);
}

static QpLevelResult result_of(QpGameView *self, guint index)
{
    return qp_campaign_level_result(self->progress, self->collection, index);
}

void qp_game_view_complain(QpGameView *self, const GError *error)
{
    if (error != NULL && !self->has_complained)
        qp_dialog_show_message(self->window, _("There is trouble with your saved results"),
                               error->message);
    self->has_complained |= error != NULL;
}

static void complain(gpointer view, const GError *error)
{
    if (gtk_widget_get_mapped(view))
        qp_game_view_complain(view, error);
}

static void record(QpGameView *self, QpLevelResult result)
{
    g_autoptr(GError) error = NULL;

    qp_progress_record(
        self->progress, about(self)->id, self->key, result,
        qp_controller_state(controller_of(self))->setup->game_type->rules->high_score_is_best,
        &error);
    qp_game_view_complain(self, error);
}

static void set_restrictions(QpGameView *self)
{
    const QpCampaign *game = about(self);
    bool may_watch =
        game->solutions == QP_WATCH_ALWAYS ||
        (game->solutions == QP_WATCH_AFTER_WINNING && result_of(self, self->current).is_done);

    qp_controller_set_restrictions(
        controller_of(self), (QpRestrictions){(QpUndoRule)game->undo, !game->hints, !may_watch});
}

static void enable(QpGameView *self, const char *name, bool enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name)), enabled);
}

/* A lone level's result says all, unless it has last words of its own. */
static bool has_earned_ending(QpGameView *self)
{
    return (about(self)->ending != NULL || about(self)->credits != NULL ||
            qp_collection_count(self->collection) > 1) &&
           qp_campaign_is_complete(self->progress, self->collection);
}

static void offer_sequel(QpGameView *self, bool is_playing)
{
    bool is_last = self->current + 1 == qp_collection_count(self->collection);

    enable(self, "next",
           is_playing && !is_last &&
               !qp_campaign_level_is_locked(self->progress, self->collection, self->current + 1));
    enable(self, "finish", is_playing && has_earned_ending(self));
}

/* An endless game has no last action to wait for, so each new best is kept at once. */
static void on_achieved(QpGameView *self)
{
    const QpState *state = qp_controller_state(controller_of(self));
    bool is_won = state->status == QP_STATUS_WON;
    g_autoptr(GPtrArray) awards = NULL;
    if (self->key == NULL)
        return;

    if (is_won) {
        const QpLevel *level = qp_controller_solution_setup(controller_of(self))->level;
        g_autoptr(GPtrArray) won = qp_story_awards(state);
        g_autoptr(GHashTable) owned =
            qp_awards_owned(level, self->progress, about(self)->id, self->key);
        awards = qp_awards_to_record(level, owned, won);
        qp_controller_set_owned_cards(controller_of(self), owned);
    }
    record(self, (QpLevelResult){is_won, qp_controller_best(controller_of(self)), -1, awards});
    set_restrictions(self);
    offer_sequel(self, true);
}

static void on_started(QpGameView *self)
{
    const QpState *state = qp_controller_state(controller_of(self));
    if (state->setup->is_endless && !qp_controller_is_watching(controller_of(self))) {
        record(self, (QpLevelResult){false, -1, state->seed});
        offer_sequel(self, true);
    }
}

static bool has_own_match(QpGameView *self)
{
    return self->key != NULL && !self->is_starting &&
           !qp_controller_is_watching(controller_of(self));
}

/* The difficulty can be chosen in the settings, or beside the board. */
static void take_difficulty(QpGameView *self)
{
    QpStrength strength = (QpStrength)qp_preferences_get("strength");

    if (has_own_match(self) &&
        qp_match_strength(qp_controller_match(controller_of(self))) != strength) {
        qp_match_set_strength(qp_controller_match(controller_of(self)), strength);
        qp_controller_proceed(controller_of(self));
    }
}

static void keep_difficulty(QpGameView *self)
{
    if (has_own_match(self))
        g_object_set(qp_preferences(), "strength",
                     qp_match_strength(qp_controller_match(controller_of(self))), NULL);
}

/* Not before they are seen, since a game may open straight on its board. */
static void show_covers(QpGameView *self)
{
    if (self->has_covers)
        return;
    qp_cover_show(self->cover, self->collection, LARGEST_COVER);
    qp_cover_show_blurred(self->haze, self->collection);
    self->has_covers = true;
}

static void turn_to(QpGameView *self, gpointer page, const char *title)
{
    qp_window_set_title(self->window, title);
    gtk_widget_set_visible(self->levels_button,
                           page != self->list_page &&
                               (qp_collection_count(self->collection) > 1 ||
                                qp_collection_kind(self->collection) == QP_COLLECTION_CAMPAIGN));
    offer_sequel(self, page == self->view);
    gtk_widget_set_visible(GTK_WIDGET(self->haze), page != self->view);
    if (page != self->view)
        show_covers(self);
    gtk_stack_set_visible_child(self->pages, page);
}

static void show_list(QpGameView *self)
{
    qp_autosave_flush(self->autosave);
    turn_to(self, self->list_page, gtk_label_get_text(self->title_label));
    gtk_button_set_label(GTK_BUTTON(self->credits_button),
                         has_earned_ending(self) ? _("The Ending") : _("Credits"));
    gtk_widget_set_visible(self->credits_button,
                           about(self)->credits != NULL || has_earned_ending(self));
    qp_level_list_show(self->list, self->collection, self->progress);
    qp_level_list_go_to(self->list, self->current);
}

static void show_ending(QpGameView *self)
{
    turn_to(self, self->ending_page, gtk_label_get_text(self->title_label));
    gtk_label_set_text(self->end_title, has_earned_ending(self)
                                            ? _("The End")
                                            : gtk_label_get_text(self->title_label));
    qp_label_show_or_hide(
        self->ending_label,
        has_earned_ending(self) ? qp_record_localised_text(&about(self)->record, "ending") : NULL);
    qp_label_show_or_hide(self->credits_label,
                          qp_record_localised_text(&about(self)->record, "credits"));
    qp_cover_show(self->end_cover, self->collection, LARGEST_COVER);
    gtk_widget_grab_focus(self->back_button);
}

static void show_play(QpGameView *self)
{
    g_autofree char *title = qp_collection_title_of(self->collection, self->current);

    turn_to(self, self->view, title);
    gtk_widget_activate_action(GTK_WIDGET(self->view), "play.focus", NULL);
}

/* `saved` may be NULL. */
static void start(QpGameView *self, const QpSetup *setup, const QpSavedMatch *saved)
{
    guint32 seed = setup->is_endless ? g_random_int() : qp_level_attributes(setup->level)->seed;

    qp_autosave_stop(self->autosave);
    self->current = self->entered->index;
    g_free(self->key);
    self->key = qp_collection_key_of(self->collection, self->current);
    set_restrictions(self);
    show_play(self);
    self->is_starting = true;
    qp_controller_start(controller_of(self), setup, saved != NULL ? saved->seed : seed);
    if (saved != NULL)
        qp_saved_match_resume(saved, controller_of(self));
    qp_controller_set_solution_setup(controller_of(self), self->entered->solution_setup);
    qp_controller_set_best(controller_of(self), result_of(self, self->current).best);
    self->is_starting = false;
    take_difficulty(self);
    qp_autosave_start(self->autosave, about(self)->id, self->key, self->entered->card_rewards);
}

static void begin(QpGameView *self)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_loadout_set_up(self->entered, problems);

    if (setup != NULL)
        start(self, setup, NULL);
    else
        qp_dialog_show_problems(self->window, _("The level cannot be played with this deck"),
                                self->path, problems);
}

/* Returns false if the level that was entered is to be played from its start. */
static bool resume(QpGameView *self)
{
    g_autofree char *key = qp_collection_key_of(self->collection, self->entered->index);
    g_autoptr(QpSavedMatch) saved = qp_progress_saved_match(self->progress, about(self)->id, key);
    if (saved == NULL)
        return false;

    g_autoptr(QpSetup) setup = qp_loadout_set_up_saved(self->entered, saved);
    if (setup != NULL) {
        start(self, setup, saved);
        return true;
    }
    qp_progress_set_saved_match(self->progress, about(self)->id, key, NULL, NULL);
    qp_dialog_show_message(
        self->window, _("This level has changed"),
        _("It starts afresh, since your saved position was for the old one. Your "
          "results are kept."));
    return false;
}

static void show_briefing(QpGameView *self)
{
    g_autofree char *title = qp_collection_title_of(self->collection, self->entered->index);

    qp_briefing_show(self->briefing, self->collection, self->entered);
    turn_to(self, self->briefing, title);
    gtk_widget_grab_focus(GTK_WIDGET(self->briefing));
}

void qp_game_view_enter(QpGameView *self, guint index)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpLoadout *loadout = qp_loadout_new(self->collection, self->progress, index, problems);
    if (loadout == NULL) {
        g_autofree char *refusal = g_strdup_printf(_("Level %u cannot be played"), index + 1);
        qp_dialog_show_problems(self->window, refusal, self->path, problems);
        return;
    }

    g_clear_pointer(&self->entered, qp_loadout_free);
    self->entered = loadout;
    qp_autosave_flush(self->autosave);
    if (resume(self))
        return;
    if (self->entered->card_rewards != NULL ||
        qp_collection_briefing_of(self->collection, index) != NULL)
        show_briefing(self);
    else
        begin(self);
}

/* Going back to the level that was left goes on with it, unless it has not been touched. */
static void on_chosen(QpGameView *self, guint index)
{
    const QpState *state = self->key != NULL ? qp_controller_state(controller_of(self)) : NULL;

    if (index == self->current && state != NULL && state->status == QP_STATUS_PLAYING &&
        state->n_actions > 0)
        show_play(self);
    else
        qp_game_view_enter(self, index);
}

void qp_game_view_show(QpGameView *self, QpCollection *collection, const char *path,
                       bool shows_list)
{
    G_GNUC_UNUSED g_autoptr(QpCollection) old = self->collection;
    G_GNUC_UNUSED g_autofree char *old_path = self->path;
    guint count = qp_collection_count(collection);
    g_autofree char *levels = g_strdup_printf(ngettext("%u level", "%u levels", count), count);
    g_autoptr(GError) error = NULL;

    qp_autosave_stop(self->autosave);
    self->collection = collection;
    qp_progress_inherit(self->progress, about(self)->id, about(self)->former_ids, &error);
    qp_game_view_complain(self, error);
    self->path = g_strdup(path);
    self->current = 0;
    self->has_covers = false;
    g_clear_pointer(&self->key, g_free);
    qp_label_take_text(self->title_label, qp_caption_for_collection(collection, path));
    qp_label_take_text(self->about_label, g_strjoin(" · ", levels, about(self)->author, NULL));

    while (self->current + 1 < count && result_of(self, self->current).is_done)
        self->current++;
    if (shows_list)
        show_list(self);
}

void qp_game_view_go_on(QpGameView *self)
{
    g_autofree char *wanted = g_strdup(qp_progress_current_level(self->progress, about(self)->id));

    for (guint i = 0; wanted != NULL && i < qp_collection_count(self->collection); i++) {
        g_autofree char *key = qp_collection_key_of(self->collection, i);
        if (g_str_equal(key, wanted)) {
            qp_game_view_enter(self, i);
            return;
        }
    }
}

void qp_game_view_focus(QpGameView *self)
{
    GtkWidget *page = gtk_stack_get_visible_child(self->pages);

    if (page == GTK_WIDGET(self->view))
        gtk_widget_activate_action(page, "play.focus", NULL);
    else if (page == self->list_page)
        qp_level_list_go_to(self->list, self->current);
    else
        gtk_widget_grab_focus(page == self->ending_page ? self->back_button : page);
}

QpProgress *qp_game_view_progress(QpGameView *self)
{
    return self->progress;
}

/* The window may be closing. */
static void on_unmapped(QpGameView *self)
{
    qp_autosave_flush(self->autosave);
    gtk_widget_set_visible(self->levels_button, FALSE);
}

const char *qp_game_view_path(QpGameView *self)
{
    return self->path;
}

static void list_levels(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    if (gtk_widget_get_mapped(view))
        show_list(view);
}

static void play_next(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    qp_game_view_enter(view, QP_GAME_VIEW(view)->current + 1);
}

static void finish(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    if (has_earned_ending(view) || about(view)->credits != NULL)
        show_ending(view);
}

static gboolean flush(gpointer autosave)
{
    qp_autosave_flush(autosave);
    return G_SOURCE_CONTINUE;
}

static void finalize(GObject *object)
{
    QpGameView *self = QP_GAME_VIEW(object);

    g_clear_pointer(&self->entered, qp_loadout_free);
    g_source_remove(self->autosave_timer);
    qp_autosave_free(self->autosave);
    g_object_unref(self->levels_button);
    qp_progress_free(self->progress);
    g_clear_pointer(&self->collection, qp_collection_unref);
    g_object_unref(self->actions);
    g_free(self->path);
    g_free(self->key);
    G_OBJECT_CLASS(qp_game_view_parent_class)->finalize(object);
}

static void qp_game_view_class_init(QpGameViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_type_ensure(QP_TYPE_COVER);
    g_type_ensure(QP_TYPE_LEVEL_LIST);
    g_type_ensure(QP_TYPE_PLAY_VIEW);
    g_type_ensure(QP_TYPE_BRIEFING);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/qipan/widgets/campaign-view.ui");
    gtk_widget_class_bind_template_child(widget_class, QpGameView, pages);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, list_page);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, briefing);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, ending_page);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, credits_button);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, back_button);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, cover);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, end_cover);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, haze);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, title_label);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, about_label);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, end_title);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, ending_label);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, credits_label);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, list);
    gtk_widget_class_bind_template_child(widget_class, QpGameView, view);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, begin);
    gtk_widget_class_bind_template_callback(widget_class, show_ending);
}

static void qp_game_view_init(QpGameView *self)
{
    static const GActionEntry actions[] = {
        {"list", list_levels}, {"next", play_next}, {"finish", finish}};

    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), actions, G_N_ELEMENTS(actions),
                                    self);
    qp_controller_set_varies_seed(controller_of(self), true);
    g_signal_connect(self, "unmap", G_CALLBACK(on_unmapped), NULL);
    g_signal_connect_object(controller_of(self), "changed", G_CALLBACK(keep_difficulty), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(qp_preferences(), "notify::strength", G_CALLBACK(take_difficulty), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(controller_of(self), "started", G_CALLBACK(on_started), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(controller_of(self), "achieved", G_CALLBACK(on_achieved), self,
                            G_CONNECT_SWAPPED);
}

QpGameView *qp_game_view_new(GtkWindow *window, GtkHeaderBar *header, QpProgress *progress)
{
    QpGameView *self = g_object_new(QP_TYPE_GAME_VIEW, NULL);

    self->window = window;
    self->progress = progress;
    self->autosave = qp_autosave_new(controller_of(self), progress, complain, self);
    self->autosave_timer = g_timeout_add(200, flush, self->autosave);
    self->levels_button = g_object_new(
        GTK_TYPE_BUTTON, "label", _("Levels"), "name", "levels_button", "focus-on-click", FALSE,
        "tooltip-text", _("The list of levels (Ctrl+L)"), "action-name", "level.list", NULL);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "level", G_ACTION_GROUP(self->actions));
    gtk_widget_set_visible(self->levels_button, FALSE);
    gtk_header_bar_pack_start(header, g_object_ref(self->levels_button));
    return self;
}
