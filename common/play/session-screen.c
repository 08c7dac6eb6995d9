/* Puts a session's screen together from its current page and its toolbars. */
#include "base/i18n.h"
#include "model/theme.h"
#include "play/screens/campaign-pages.h"
#include "play/screens/key-help.h"
#include "play/screens/menus.h"
#include "play/screens/parts.h"
#include "play/screens/play.h"
#include "play/session-private.h"

void qp_session_clear_screen(QpSession *self)
{
    qp_node_replace(&self->screen.page, NULL);
    qp_node_replace(&self->screen.backdrop, NULL);
    qp_node_replace(&self->screen.toolbar_start, NULL);
    qp_node_replace(&self->screen.toolbar_end, NULL);
    self->screen = (QpScreen){0};
}

static void build_home(QpSession *self)
{
    if (self->home == NULL)
        self->home = qp_home_new(self->progress);
    self->screen.page = qp_node_ref(self->home->page);
    self->screen.focus = qp_command_info(QP_COMMAND_OPEN_GAME)->id;
    self->screen.title = _("Qipan Player");
}

/* A player of a single game has this in place of the home page, if the game is refused. */
static void build_no_game(QpSession *self)
{
    QpNode *page = qp_node_new((QpNode){QP_NODE_BOX, "no_game", .style = "story-page", QP_COLUMN,
                                        QP_PLACED(CENTRE, CENTRE)});

    qp_node_add(page, (QpNode){QP_NODE_TEXT, "no_game_label", .text = _("No game is open.")});
    self->screen.page = page;
    self->screen.focus = "no_game_label";
    self->screen.title = _("Qipan Player");
}

static const QpLevel *level_in_play(const QpSession *self)
{
    return qp_controller_state(self->play->controller)->setup->level;
}

static bool shows_title(const QpSession *self)
{
    return self->is_at_title && self->campaign->page == QP_CAMPAIGN_PAGE_LEVELS;
}

static void build_play(QpSession *self)
{
    const QpControls *controls = qp_controller_controls(self->play->controller);

    if (self->help_controls != controls)
        qp_node_replace(&self->help, qp_help_node(&self->outbox, controls));
    self->help_controls = controls;
    qp_play_page_build(&self->screen, self->play,
                       self->campaign != NULL ? self->campaign->page_title
                                              : qp_level_title(level_in_play(self)),
                       self->help);
}

static void build_campaign_page(QpSession *self)
{
    QpCampaignFlow *flow = self->campaign;
    bool is_built = flow->page_node != NULL;

    if (flow->page == QP_CAMPAIGN_PAGE_BRIEFING) {
        flow->page_node = is_built ? flow->page_node : qp_briefing_page(flow);
        self->screen.focus = qp_command_info(QP_COMMAND_BEGIN)->id;
    } else if (flow->page == QP_CAMPAIGN_PAGE_ENDING) {
        flow->page_node = is_built ? flow->page_node : qp_ending_page(flow);
        self->screen.focus = QP_BACK_BUTTON_ID;
    } else if (shows_title(self)) {
        flow->page_node = is_built ? flow->page_node : qp_title_page(flow);
        self->screen.focus = qp_node_find(flow->page_node, QP_START_BUTTON_ID, 0) != NULL
                                 ? QP_START_BUTTON_ID
                                 : QP_MAP_BUTTON_ID;
    } else {
        flow->page_node = is_built ? flow->page_node : qp_levels_page(flow);
        self->screen.focus = qp_command_info(QP_COMMAND_OPEN_LEVEL)->id;
    }
    self->screen.page = qp_node_ref(flow->page_node);
    if (flow->page != QP_CAMPAIGN_PAGE_LEVELS)
        self->screen.backdrop = qp_node_ref(flow->backdrop);
    else
        self->screen.backdrop = shows_title(self) ? qp_cover_backdrop(flow) : qp_map_backdrop(flow);
}

/* A file with a single level has no list worth going back to. */
static bool offers_level_list(const QpSession *self)
{
    const QpCampaignFlow *flow = self->campaign;

    return flow != NULL && !self->is_at_home && flow->page != QP_CAMPAIGN_PAGE_LEVELS &&
           (qp_collection_count(flow->collection) > 1 ||
            qp_collection_kind(flow->collection) == QP_COLLECTION_CAMPAIGN);
}

static bool offers(QpSession *self, QpCommandKind kind)
{
    return qp_session_is_enabled(self, (QpCommand){kind});
}

static QpNode *build_settings_menu(QpSession *self)
{
    return qp_settings_menu_node((QpSettingsItems){
        .has_difficulty = offers(self, QP_COMMAND_SET_DIFFICULTY),
        .has_fullscreen = offers(self, QP_COMMAND_TOGGLE_FULLSCREEN),
        .has_progress_files = offers(self, QP_COMMAND_SAVE_PROGRESS),
        .has_replaced_positions = offers(self, QP_COMMAND_RESTORE_POSITIONS),
        .has_licences = offers(self, QP_COMMAND_SHOW_LICENCES),
    });
}

static void build_toolbars(QpSession *self)
{
    QpNode *start = qp_node_new((QpNode){QP_NODE_BOX, "toolbar_start", .style = "corner",
                                         .passes_pointer = true, QP_PLACED(START, START)});
    QpNode *end = qp_node_new((QpNode){QP_NODE_BOX, "toolbar_end", .style = "corner",
                                       .passes_pointer = true, QP_PLACED(END, START)});

    qp_node_append(end, build_settings_menu(self));
    if (offers(self, QP_COMMAND_OPEN_FILE) && self->is_at_home)
        qp_node_add(start, qp_button_for(QP_COMMAND_OPEN_FILE, true));
    if (offers(self, QP_COMMAND_HOME) && !self->is_at_home)
        qp_node_add(start, qp_button_for(QP_COMMAND_HOME, true));
    if (offers_level_list(self))
        qp_node_add(start, qp_button_for(QP_COMMAND_LIST_LEVELS, true));
    self->screen.toolbar_start = start;
    self->screen.toolbar_end = end;
}

/* A level's page and its briefing have that level's theme, and a game's other pages the game's. */
static QpThemeStyle theme_of_page(const QpSession *self)
{
    const QpCampaignFlow *flow = self->campaign;
    const QpLevel *level = NULL;

    if (self->is_at_home)
        return qp_theme_preset_style(QP_THEME_NIGHT);
    if (qp_session_is_playing(self))
        level = level_in_play(self);
    else if (flow->page == QP_CAMPAIGN_PAGE_BRIEFING)
        level = flow->entered->level;
    return qp_theme_style_of(level, flow != NULL ? qp_collection_metadata(flow->collection) : NULL);
}

const QpScreen *qp_session_screen(QpSession *self)
{
    if (!self->outbox.is_screen_stale)
        return &self->screen;

    qp_session_clear_screen(self);
    if (self->is_at_home && self->options.is_single_game)
        build_no_game(self);
    else if (self->is_at_home)
        build_home(self);
    else if (qp_session_is_playing(self))
        build_play(self);
    else
        build_campaign_page(self);
    build_toolbars(self);
    self->screen.metrics = self->outbox.metrics;
    self->screen.colours = qp_screen_colours_for(theme_of_page(self));
    self->screen.game_title = self->screen.title;
    if (qp_session_has_game(self)) {
        self->screen.title = self->campaign->page_title;
        self->screen.game_title = self->campaign->title;
    }
    self->outbox.is_screen_stale = false;
    qp_session_update_music(self);
    return &self->screen;
}

QpNode *qp_session_row(QpSession *self, const char *list_id, guint index)
{
    const QpNode *list = qp_node_find(qp_session_screen(self)->page, list_id, 0);

    if (list == NULL || list->kind != QP_NODE_LIST || index >= list->list.count)
        return NULL;
    return list->list.build_row(list->list.data, index);
}
