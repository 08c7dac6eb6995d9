#include "play/campaign-flow.h"

#include "base/i18n.h"
#include "formats/awards.h"
#include "formats/progress-file.h"
#include "formats/setup-digest.h"
#include "play/campaign-progress.h"
#include "play/captions.h"
#include "play/preferences.h"
#include "rules/story.h"

static const QpCampaign *metadata(const QpCampaignFlow *self)
{
    return qp_collection_metadata(self->collection);
}

static QpLevelResult result_of(const QpCampaignFlow *self, guint index)
{
    return qp_campaign_level_result(self->progress, self->collection, index);
}

static bool is_open(const QpCampaignFlow *self, guint index)
{
    return index < qp_collection_count(self->collection) &&
           !qp_campaign_level_is_locked(self->progress, self->collection, index);
}

static void show_problems(QpCampaignFlow *self, const char *heading, const QpProblems *problems)
{
    qp_outbox_show_problems(self->play->outbox, heading,
                            self->path != NULL ? self->path : self->title, problems);
}

/* A lone level has an ending only if it has a closing text or credits. */
static void update_next_steps(QpCampaignFlow *self)
{
    bool has_ending = metadata(self)->ending != NULL || metadata(self)->credits != NULL ||
                      qp_collection_count(self->collection) > 1;

    self->has_earned_ending =
        has_ending && qp_campaign_is_complete(self->progress, self->collection);
    self->play->next_steps =
        (QpNextSteps){is_open(self, self->current + 1), self->has_earned_ending};
}

static char *title_of_page(const QpCampaignFlow *self)
{
    if (self->page == QP_CAMPAIGN_PAGE_BRIEFING)
        return qp_collection_title_of(self->collection, self->entered->index);
    if (self->page == QP_CAMPAIGN_PAGE_PLAY)
        return qp_collection_title_of(self->collection, self->current);
    return g_strdup(self->title);
}

static void show_page(QpCampaignFlow *self, QpCampaignPage page)
{
    self->page = page;
    g_free(self->page_title);
    self->page_title = title_of_page(self);
    update_next_steps(self);
    qp_node_replace(&self->page_node, NULL);
    qp_outbox_request(self->play->outbox, QP_REQUEST_FOCUS, NULL);
    qp_outbox_invalidate(self->play->outbox);
}

/* Saves the position, and then reads what other windows have saved. */
static void refresh_progress(QpCampaignFlow *self)
{
    qp_autosave_flush(self->autosave);
    qp_load_progress_or_report(self->progress, self->play->outbox);
}

static void set_restrictions(QpCampaignFlow *self)
{
    const QpCampaign *campaign = metadata(self);
    bool may_watch =
        campaign->solutions == QP_WATCH_ALWAYS ||
        (campaign->solutions == QP_WATCH_AFTER_WINNING && result_of(self, self->current).is_done);

    qp_controller_set_restrictions(
        self->play->controller,
        (QpRestrictions){(QpUndoRule)campaign->undo, !campaign->hints, !may_watch});
}

static void record(QpCampaignFlow *self, QpLevelResult result)
{
    const QpRuleset *ruleset = qp_controller_state(self->play->controller)->setup->game_type->rules;
    g_autoptr(GError) error = NULL;

    qp_progress_record(self->progress, metadata(self)->id, self->key, result,
                       ruleset->high_score_is_best, &error);
    qp_outbox_report_progress_error(self->play->outbox, self->progress, error);
    update_next_steps(self);
}

/*
 * Records a win or a new best score. A score is recorded as soon as it is reached, since the player
 * may leave an endless match at any time.
 */
static void on_achieved(void *data)
{
    QpCampaignFlow *self = data;
    QpPlayController *controller = self->play->controller;
    const QpState *state = qp_controller_state(controller);
    bool is_won = state->status == QP_STATUS_WON;
    g_autoptr(GPtrArray) awards = NULL;
    if (self->key == NULL)
        return;

    if (is_won) {
        const QpLevel *level = qp_controller_solution_setup(controller)->level;
        g_autoptr(GPtrArray) won = qp_story_awards(state);
        g_autoptr(GHashTable) owned =
            qp_awards_owned(level, self->progress, metadata(self)->id, self->key);
        awards = qp_awards_to_record(level, owned, won);
        qp_controller_set_owned_cards(controller, owned);
    }
    record(self, (QpLevelResult){is_won, qp_controller_best(controller), -1, awards});
    set_restrictions(self);
}

/* An endless level cannot be won, so beginning it is what unlocks the next. */
static void on_started(void *data)
{
    QpCampaignFlow *self = data;
    const QpState *state = qp_controller_state(self->play->controller);

    if (state->setup->is_endless && !qp_controller_is_watching(self->play->controller))
        record(self, (QpLevelResult){false, -1, state->seed});
}

/* Returns the match that the player is playing in this campaign, or NULL. */
static QpMatch *own_match(const QpCampaignFlow *self)
{
    QpPlayController *controller = self->play->controller;

    return self->key != NULL && !self->is_starting && !qp_controller_is_watching(controller)
               ? qp_controller_match(controller)
               : NULL;
}

static void note_sokoban_level(QpCampaignFlow *self)
{
    if (self->sokoban_digest != NULL && own_match(self) != NULL)
        qp_progress_set_collection_level(self->progress, self->sokoban_digest, self->current + 1);
}

/* Another window may have entered another level of the file since this one began. */
static void on_played(void *data, const QpState *state, QpAction action, const GArray *events)
{
    note_sokoban_level(data);
}

/* The difficulty can be chosen in the settings or beside the board. These two keep them equal. */
static void apply_difficulty(QpCampaignFlow *self)
{
    QpStrength strength = (QpStrength)qp_preference_get(QP_PREFERENCE_DIFFICULTY);
    QpMatch *match = own_match(self);

    if (match != NULL && qp_match_strength(match) != strength) {
        qp_match_set_strength(match, strength);
        qp_controller_proceed(self->play->controller);
    }
}

static void store_difficulty(void *data)
{
    QpMatch *match = own_match(data);

    if (match != NULL)
        qp_preference_set(QP_PREFERENCE_DIFFICULTY, (int)qp_match_strength(match));
}

static void on_preference_changed(void *data, QpPreference preference)
{
    if (preference == QP_PREFERENCE_DIFFICULTY)
        apply_difficulty(data);
}

/* Starts the level that was entered. `saved` may be NULL. */
static void start(QpCampaignFlow *self, const QpSetup *setup, const QpSavedMatch *saved)
{
    QpPlayController *controller = self->play->controller;
    guint32 seed = setup->is_endless ? g_random_int() : qp_level_attributes(setup->level)->seed;

    qp_autosave_stop(self->autosave);
    self->current = self->entered->index;
    g_free(self->key);
    self->key = qp_collection_key_of(self->collection, self->current);
    set_restrictions(self);
    show_page(self, QP_CAMPAIGN_PAGE_PLAY);

    self->is_starting = true;
    qp_controller_start(controller, setup, saved != NULL ? saved->seed : seed);
    if (saved != NULL)
        qp_saved_match_resume(saved, controller);
    qp_controller_set_solution_setup(controller, self->entered->solution_setup);
    qp_controller_set_best(controller, result_of(self, self->current).best);
    self->is_starting = false;
    apply_difficulty(self);
    note_sokoban_level(self);
    qp_autosave_start(self->autosave, metadata(self)->id, self->key, self->entered->card_rewards);
}

static void begin(QpCampaignFlow *self)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_loadout_set_up(self->entered, problems);

    if (setup != NULL)
        start(self, setup, NULL);
    else
        show_problems(self, _("The level cannot be played with this deck"), problems);
}

/* Returns false if the level that was entered has no saved match that still fits it. */
static bool resume_entered(QpCampaignFlow *self)
{
    g_autofree char *key = qp_collection_key_of(self->collection, self->entered->index);
    g_autoptr(QpSavedMatch) saved =
        qp_progress_saved_match(self->progress, metadata(self)->id, key);
    if (saved == NULL)
        return false;

    g_autoptr(QpSetup) setup = qp_loadout_set_up_saved(self->entered, saved);
    if (setup != NULL) {
        start(self, setup, saved);
        if (saved->has_old_digest && !qp_setup_digest_matches(setup, saved->setup_digest))
            qp_outbox_show_message(
                self->play->outbox, _("Your saved moves have been replayed"),
                _("They were saved by an older version of the player. If the level has changed "
                  "since then, this position may differ from the one that you left."));
        return true;
    }

    qp_progress_set_saved_match(self->progress, metadata(self)->id, key, NULL, NULL);
    qp_outbox_show_message(self->play->outbox, _("This level has changed"),
                           _("It starts afresh, since your saved position was for the old one. "
                             "Your results are kept."));
    return false;
}

/* The progress must be fresh, since it decides the cards on offer and the position. */
static void enter(QpCampaignFlow *self, guint index)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpLoadout *loadout = qp_loadout_new(self->collection, self->progress, index, problems);
    if (loadout == NULL) {
        g_autofree char *heading = g_strdup_printf(_("Level %u cannot be played"), index + 1);
        show_problems(self, heading, problems);
        return;
    }

    g_clear_pointer(&self->entered, qp_loadout_free);
    self->entered = loadout;
    if (resume_entered(self))
        return;
    if (loadout->card_rewards != NULL || qp_collection_briefing_of(self->collection, index) != NULL)
        show_page(self, QP_CAMPAIGN_PAGE_BRIEFING);
    else
        begin(self);
}

void qp_campaign_flow_enter(QpCampaignFlow *self, guint index)
{
    refresh_progress(self);
    enter(self, index);
}

/* Another window may have played the level while the briefing was showing. */
static void leave_briefing(QpCampaignFlow *self)
{
    refresh_progress(self);

    g_autofree char *key = qp_collection_key_of(self->collection, self->entered->index);
    g_autoptr(QpSavedMatch) saved =
        qp_progress_saved_match(self->progress, metadata(self)->id, key);
    if (saved != NULL)
        enter(self, self->entered->index);
    else
        begin(self);
}

/* Finds the level that some progress was last left in. Returns false if there is none. */
static bool find_current_level(const QpCampaignFlow *self, const QpProgress *progress, guint *index)
{
    const char *wanted = qp_progress_current_level(progress, metadata(self)->id);

    for (*index = 0; wanted != NULL && *index < qp_collection_count(self->collection); ++*index) {
        g_autofree char *key = qp_collection_key_of(self->collection, *index);
        if (g_str_equal(key, wanted))
            return true;
    }
    return false;
}

/* Finds the level that a Sokoban file was left in. Returns false unless it is unfinished. */
static bool find_sokoban_level(const QpCampaignFlow *self, guint *index)
{
    guint number = self->sokoban_digest != NULL
                       ? qp_progress_collection_level(self->progress, self->sokoban_digest)
                       : 0;
    if (number == 0 || number > qp_collection_count(self->collection))
        return false;

    *index = number - 1;
    g_autofree char *key = qp_collection_key_of(self->collection, *index);
    g_autoptr(QpSavedMatch) saved = qp_progress_saved_match(self->progress, NULL, key);
    return saved != NULL;
}

void qp_campaign_flow_resume(QpCampaignFlow *self)
{
    guint index = 0;

    if (find_sokoban_level(self, &index) || find_current_level(self, self->progress, &index))
        qp_campaign_flow_enter(self, index);
}

/* Gives up the match if its position has been replaced, so that it is never saved over that one. */
static void update_match_after_merge(QpCampaignFlow *self, const QpProgress *merged)
{
    g_autoptr(QpSavedMatch) replacement =
        qp_progress_saved_match(merged, metadata(self)->id, self->key);

    if (replacement != NULL) {
        qp_autosave_stop(self->autosave);
        g_clear_pointer(&self->key, g_free);
    } else {
        set_restrictions(self);
        qp_controller_set_best(self->play->controller, result_of(self, self->current).best);
    }
}

void qp_campaign_flow_show_merged(QpCampaignFlow *self, const QpProgress *merged)
{
    guint index = 0;

    if (self->key != NULL)
        update_match_after_merge(self, merged);
    if (find_current_level(self, merged, &index))
        enter(self, index);
    else if (self->page == QP_CAMPAIGN_PAGE_BRIEFING)
        enter(self, self->entered->index);
    else if (self->page == QP_CAMPAIGN_PAGE_PLAY && self->key == NULL)
        enter(self, self->current);
    else
        show_page(self, self->page);
}

/*
 * Choosing the level that was just left returns to its match, with its undo history, unless another
 * window has saved a different one.
 */
static void open_level(QpCampaignFlow *self, guint index)
{
    const QpState *state = self->key != NULL ? qp_controller_state(self->play->controller) : NULL;

    refresh_progress(self);
    if (index == self->current && state != NULL && state->status == QP_STATUS_PLAYING &&
        state->n_actions > 0 && !qp_autosave_differs_from_stored(self->autosave))
        show_page(self, QP_CAMPAIGN_PAGE_PLAY);
    else
        enter(self, index);
}

/* The choice is saved at once, since a match has no saved position until its first action. */
static void change_deck(QpCampaignFlow *self, guint position, int copies)
{
    QpLoadout *loadout = self->entered;
    g_autofree char *key = qp_collection_key_of(self->collection, loadout->index);
    g_autoptr(GError) error = NULL;

    qp_loadout_choose(loadout, position, copies);
    qp_node_replace(&self->page_node, NULL);

    g_autoptr(GHashTable) deck = qp_card_rewards_to_deck(loadout->card_rewards, loadout->level);
    qp_progress_set_chosen_deck(self->progress, metadata(self)->id, key, deck, &error);
    qp_outbox_report_progress_error(self->play->outbox, self->progress, error);
}

bool qp_campaign_flow_is_enabled(const QpCampaignFlow *self, QpCommand command)
{
    switch (command.kind) {
    case QP_COMMAND_LIST_LEVELS:
        return true;
    case QP_COMMAND_OPEN_LEVEL:
        return self->page == QP_CAMPAIGN_PAGE_LEVELS && is_open(self, (guint)command.index);
    case QP_COMMAND_SHOW_CREDITS:
        return self->page == QP_CAMPAIGN_PAGE_LEVELS &&
               (self->has_earned_ending || metadata(self)->credits != NULL);
    case QP_COMMAND_NEXT_LEVEL:
        return self->page == QP_CAMPAIGN_PAGE_PLAY && self->play->next_steps.has_next_level;
    case QP_COMMAND_FINISH:
        return self->page == QP_CAMPAIGN_PAGE_PLAY && self->play->next_steps.has_ending;
    case QP_COMMAND_SET_DECK_COUNT:
        return self->page == QP_CAMPAIGN_PAGE_BRIEFING && self->entered->card_rewards != NULL &&
               (guint)command.index < self->entered->card_rewards->len;
    case QP_COMMAND_BEGIN:
        return self->page == QP_CAMPAIGN_PAGE_BRIEFING && qp_loadout_is_legal(self->entered);
    default:
        return false;
    }
}

void qp_campaign_flow_run(QpCampaignFlow *self, QpCommand command)
{
    switch (command.kind) {
    case QP_COMMAND_LIST_LEVELS:
        refresh_progress(self);
        show_page(self, QP_CAMPAIGN_PAGE_LEVELS);
        break;
    case QP_COMMAND_OPEN_LEVEL:
        open_level(self, (guint)command.index);
        break;
    case QP_COMMAND_NEXT_LEVEL:
        qp_campaign_flow_enter(self, self->current + 1);
        break;
    case QP_COMMAND_FINISH:
    case QP_COMMAND_SHOW_CREDITS:
        show_page(self, QP_CAMPAIGN_PAGE_ENDING);
        break;
    case QP_COMMAND_SET_DECK_COUNT:
        change_deck(self, (guint)command.index, command.value);
        break;
    case QP_COMMAND_BEGIN:
        leave_briefing(self);
        break;
    default:
        g_return_if_reached();
    }
}

static void go_on(void *data)
{
    QpCampaignFlow *self = data;

    qp_campaign_flow_run(self,
                         (QpCommand){self->play->next_steps.has_next_level ? QP_COMMAND_NEXT_LEVEL
                                                                           : QP_COMMAND_FINISH});
}

static void on_autosave_failed(gpointer data, const GError *error)
{
    QpCampaignFlow *self = data;

    qp_outbox_report_progress_error(self->play->outbox, self->progress, error);
}

QpCampaignFlow *qp_campaign_flow_new(QpLevelPlay *play, QpProgress *progress,
                                     QpCollection *collection, const char *path)
{
    static const QpControllerListener listener = {.started = on_started,
                                                  .played = on_played,
                                                  .changed = store_difficulty,
                                                  .achieved = on_achieved};
    QpCampaignFlow *self = g_new(QpCampaignFlow, 1);
    g_autoptr(GError) error = NULL;

    *self = (QpCampaignFlow){play,
                             progress,
                             qp_autosave_new(play->controller, progress, on_autosave_failed, self),
                             collection,
                             g_strdup(path),
                             qp_caption_for_collection(collection, path),
                             .backdrop = qp_node_new((QpNode){
                                 QP_NODE_PICTURE, "backdrop", .style = "backdrop",
                                 .picture = {QP_PICTURE_OF_BACKDROP, .collection = collection}})};
    if (qp_collection_kind(collection) == QP_COLLECTION_SOKOBAN)
        self->sokoban_digest = qp_collection_digest(collection);
    play->go_on = go_on;
    play->owner = self;
    qp_controller_set_varies_seed(play->controller, true);
    qp_controller_add_listener(play->controller, &listener, self);
    qp_preferences_add_listener(on_preference_changed, self);

    refresh_progress(self);
    qp_progress_take_over(progress, collection, &error);
    qp_outbox_report_progress_error(play->outbox, progress, error);
    while (self->current + 1 < qp_collection_count(collection) &&
           result_of(self, self->current).is_done)
        self->current++;
    show_page(self, QP_CAMPAIGN_PAGE_LEVELS);
    return self;
}

void qp_campaign_flow_free(QpCampaignFlow *self)
{
    qp_autosave_free(self->autosave);
    qp_preferences_remove_listener(self);
    qp_controller_remove_listener(self->play->controller, self);
    self->play->next_steps = (QpNextSteps){0};
    g_clear_pointer(&self->entered, qp_loadout_free);
    qp_node_replace(&self->page_node, NULL);
    qp_node_unref(self->backdrop);
    qp_collection_unref(self->collection);
    g_free(self->path);
    g_free(self->title);
    g_free(self->page_title);
    g_free(self->key);
    g_free(self->sokoban_digest);
    g_free(self);
}
