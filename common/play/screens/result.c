#include "play/screens/result.h"

#include "base/i18n.h"
#include "formats/awards.h"
#include "play/captions.h"
#include "play/card-faces.h"
#include "play/screens/parts.h"
#include "play/screens/stars.h"
#include "rules/story.h"

enum {
    STAR_SIZE = 44,
    SMALL_STAR_SIZE = 28,
    MAX_AWARDS_SHOWN = 6,
    MAX_BONUSES_SHOWN = 4,
    AWARD_HEIGHT = 170,
    LONE_AWARD_HEIGHT = 260,
};

static char *describe_verdict(QpPlayController *controller)
{
    const QpState *state = qp_controller_state(controller);
    g_autofree char *side = qp_caption_for_side(state->setup, MAX(state->winner, 0));

    if (qp_controller_is_watching(controller))
        return g_strdup(_("End of the solution"));
    if (!qp_game_has(state->setup->game_type, QP_FEATURE_OPPONENTS))
        return g_strdup(state->status == QP_STATUS_WON ? _("Solved") : _("Game over"));
    if (state->status == QP_STATUS_DRAW)
        return g_strdup(_("A draw"));
    return g_strdup_printf(state->winner >= 0 ? _("Victory for %s") : _("%s has lost"), side);
}

/* Says which part of a result is not kept, and why. Returns NULL if all of it is kept. */
static char *explain_eligibility(const QpState *state, const QpResultEligibility *eligibility)
{
    static const char *const causes[] = {
        [QP_ASSISTANCE_HINT] = N_("You had a hint."),
        [QP_ASSISTANCE_SOLUTION] = N_("You saw the solution."),
        [QP_ASSISTANCE_OPPONENT] = N_("You played for the computer’s side."),
        [QP_ASSISTANCE_COMPUTER] = N_("The computer played for you."),
    };
    const char *consequence = _("The win counts, but not as a best result.");

    if (eligibility->assistance == QP_ASSISTANCE_NONE ||
        (state->status != QP_STATUS_WON && !state->setup->is_endless))
        return NULL;
    if (!eligibility->is_earned)
        return g_strdup(_("The computer won this game, so it earns you nothing."));
    if (state->setup->is_endless)
        consequence = _("Points after that do not count for your best score.");
    return g_strdup_printf("%s %s", _(causes[eligibility->assistance]), consequence);
}

/* Returns 0 unless the player has won. */
static int count_stars(const QpState *state, const QpResultEligibility *eligibility)
{
    if (state->status != QP_STATUS_WON || !eligibility->is_earned)
        return 0;
    return qp_stars_for_win(state->setup->level, eligibility->assistance == QP_ASSISTANCE_NONE
                                                     ? state->setup->game_type->rules->score(state)
                                                     : -1);
}

static void add_line(QpNode *verdict, const char *id, const char *style, const char *text)
{
    qp_node_add(verdict,
                (QpNode){QP_NODE_TEXT, id, .style = style, .text = text, QP_PLACED(CENTRE, FILL),
                         .label = {QP_TEXT_FLOW_WRAP, QP_ALIGN_CENTRE, .max_chars = 60}});
}

/* The panel of objectives is gone by now, so the verdict says how each bonus turned out. */
static void add_bonuses(QpNode *verdict, QpPlayController *controller)
{
    const QpControls *controls = qp_controller_controls(controller);
    const QpState *state = qp_controller_state(controller);
    g_autoptr(GArray) lines = qp_objective_lines_new();
    QpNode *row = NULL;

    if (controls->has_objective_list && state->status == QP_STATUS_WON)
        controls->list_objectives(state, qp_controller_viewer(controller), lines);
    for (guint i = 0; i < lines->len; i++) {
        const QpObjectiveLine *line = &g_array_index(lines, QpObjectiveLine, i);
        if (line->role != QP_ROLE_BONUS)
            continue;
        if (row == NULL)
            row = qp_node_add(verdict, (QpNode){QP_NODE_BOX, "bonuses", .style = "bonuses",
                                                QP_PLACED(CENTRE, FILL), .box.wraps = true});

        bool is_last = qp_node_count_children(row) == MAX_BONUSES_SHOWN;
        g_autofree char *text =
            is_last
                ? g_strdup(_("And more…"))
                : g_strconcat(line->kind == QP_OBJECTIVE_LINE_MET ? "✔ " : "✘ ", line->text, NULL);
        qp_node_add(row, (QpNode){QP_NODE_TEXT, "bonus", (int)i, "note", text,
                                  .label = {QP_TEXT_FLOW_TRUNCATE, .max_chars = 40}});
        if (is_last)
            return;
    }
}

static void add_verdict(QpNode *result, const QpLevelPlay *play,
                        const QpResultEligibility *eligibility)
{
    const QpState *state = qp_controller_state(play->controller);
    g_autofree char *verdict = describe_verdict(play->controller);
    g_autofree char *detail = qp_controller_controls(play->controller)->describe_result(state);
    g_autofree char *explanation = explain_eligibility(state, eligibility);
    int stars = count_stars(state, eligibility);
    int star_size = play->outbox->metrics.layout == QP_SCREEN_WIDE ? STAR_SIZE : SMALL_STAR_SIZE;
    QpNode *box = qp_node_add(
        result, (QpNode){QP_NODE_BOX, "verdict",
                         .style = state->status == QP_STATUS_WON ? "verdict won" : "verdict",
                         .ignores_pointer = true, QP_PLACED(CENTRE, START), QP_COLUMN});

    if (stars > 0)
        qp_node_append(box, qp_stars_node(stars, star_size, QP_ALIGN_CENTRE));
    qp_node_add(box, qp_title_text("result_label", verdict, 24, QP_ALIGN_CENTRE));
    add_line(box, "result_detail", NULL, detail);
    if (stars == QP_MAX_STARS && qp_level_attributes(state->setup->level)->par > 0)
        add_line(box, "par_label", "par-met", _("As good as par"));
    add_bonuses(box, play->controller);
    if (explanation != NULL)
        add_line(box, "eligibility_label", "note", explanation);
}

/* The first button is the one that most players want, and stands out. */
static void add_button(QpNode *buttons, QpNode button)
{
    button.style = qp_node_count_children(buttons) == 0 ? "suggested-action onward" : NULL;
    button.placement.down = QP_ALIGN_CENTRE;
    qp_node_add(buttons, button);
}

static void add_buttons(QpNode *result, const QpLevelPlay *play)
{
    const QpState *state = qp_controller_state(play->controller);
    bool is_won = state->status == QP_STATUS_WON;
    QpCommand undo = {QP_COMMAND_UNDO};
    QpCommand restart = {QP_COMMAND_RESTART};
    QpNode *buttons = qp_node_add(
        result, (QpNode){QP_NODE_BOX, "buttons", .style = "result-buttons", .passes_pointer = true,
                         QP_PLACED(CENTRE, END), .box.wraps = true});

    if (is_won && play->next_steps.has_next_level)
        add_button(buttons, qp_button_for(QP_COMMAND_NEXT_LEVEL, true));
    if (is_won && play->next_steps.has_ending)
        add_button(buttons, qp_button_for(QP_COMMAND_FINISH, true));
    add_button(
        buttons,
        (QpNode){QP_NODE_BUTTON, "again_button",
                 .text = is_won || state->setup->is_endless ? _("Play Again") : _("Try Again"),
                 .command = restart, .is_disabled = !qp_level_play_is_enabled(play, restart)});
    if (qp_controller_restrictions(play->controller).undo != QP_UNDO_NONE)
        add_button(buttons,
                   (QpNode){QP_NODE_BUTTON, "result_undo_button", .text = _("Undo"),
                            .command = undo, .is_disabled = !qp_level_play_is_enabled(play, undo)});
}

static QpPlacement next_cell(const QpNode *grid, int columns)
{
    int count = (int)qp_node_count_children(grid);
    return (QpPlacement){QP_ALIGN_CENTRE, QP_ALIGN_CENTRE, .column = count % columns,
                         .row = count / columns};
}

/* `count` is the number of copies that the player did not have before. */
static void add_award(QpNode *box, int columns, int height, const QpSetup *setup, const char *id,
                      int count)
{
    const QpCard *card = qp_as_card(qp_index_look_up(setup->index, &qp_card_type, id));
    g_autoptr(QpFace) face =
        qp_face_for_card(setup->game_type, setup->index, card, qp_side_colour_in(setup->index, 0));
    g_autofree char *caption =
        count > 0 ? g_strdup_printf(ngettext("%d card won", "%d cards won", (gulong)count), count)
                  : g_strdup(_("Already yours"));
    QpNode *tile =
        qp_node_add(box, (QpNode){QP_NODE_BOX, "award", (int)qp_node_count_children(box), "award",
                                  .placement = next_cell(box, columns), QP_COLUMN});

    qp_node_add(tile, qp_card_face(face, height, count > 0 ? 0 : 0.45F));
    qp_node_add(tile, (QpNode){QP_NODE_TEXT, "count", .style = "heading", .text = caption,
                               .label.align = QP_ALIGN_CENTRE});
}

static void add_awards(QpNode *area, const QpState *state, const QpResultEligibility *eligibility,
                       bool is_upright)
{
    g_autoptr(GPtrArray) awards = eligibility->is_earned ? qp_story_awards(state) : NULL;
    if (awards == NULL || awards->len == 0)
        return;

    g_autoptr(GHashTable) unlisted = qp_awards_sum(awards);
    int columns = MIN((int)g_hash_table_size(unlisted), is_upright ? MAX_AWARDS_SHOWN + 1 : 2);
    int height = columns == 1 ? LONE_AWARD_HEIGHT : AWARD_HEIGHT;
    QpNode *scroll =
        qp_node_add(area, (QpNode){QP_NODE_SCROLL, "scroll", .style = "plate awards",
                                   .placement = {is_upright ? QP_ALIGN_CENTRE : QP_ALIGN_END,
                                                 is_upright ? QP_ALIGN_END : QP_ALIGN_CENTRE},
                                   .scroll = {G_MAXINT16, .is_sideways = is_upright}});
    QpNode *box = qp_node_add(scroll, (QpNode){QP_NODE_GRID, "award_box", .style = "spaced"});
    for (guint i = 0; i < awards->len && qp_node_count_children(box) < MAX_AWARDS_SHOWN; i++) {
        const char *card = ((const QpAward *)awards->pdata[i])->card;
        int count =
            qp_awards_count(unlisted, card) - qp_awards_count(eligibility->owned_cards, card);
        if (g_hash_table_remove(unlisted, card))
            add_award(box, columns, height, state->setup, card, count);
    }
    if (g_hash_table_size(unlisted) > 0) {
        g_autofree char *more = g_strdup_printf("+%u", g_hash_table_size(unlisted));
        qp_node_add(box, (QpNode){QP_NODE_TEXT, "more", .style = "heading", .text = more,
                                  .placement = next_cell(box, columns)});
    }
}

QpNode *qp_result_node(const QpLevelPlay *play)
{
    static const QpResultEligibility not_eligible = {0};
    const QpState *state = qp_controller_state(play->controller);
    const QpResultEligibility *eligibility = qp_controller_is_watching(play->controller)
                                                 ? &not_eligible
                                                 : qp_controller_eligibility(play->controller);
    bool is_upright = play->outbox->metrics.layout == QP_SCREEN_UPRIGHT;
    QpNode *result = qp_node_new(
        (QpNode){QP_NODE_BOX, "result_box", .style = "result", .passes_pointer = true, QP_COLUMN});

    /* The verdict goes above the board, the awards beside or below it, and the buttons below. */
    add_verdict(result, play, eligibility);
    add_awards(qp_node_add(result, (QpNode){QP_NODE_OVERLAY, "middle", .passes_pointer = true,
                                            .placement.grows_down = true}),
               state, eligibility, is_upright);

    /* While a solution is watched, the bar of buttons stays. */
    if (!qp_controller_is_watching(play->controller))
        add_buttons(result, play);
    return result;
}
