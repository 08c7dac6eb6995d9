#include "play/screens/result.h"

#include "analysis/solutions.h"
#include "base/i18n.h"
#include "formats/awards.h"
#include "play/captions.h"
#include "play/card-faces.h"
#include "play/screens/parts.h"
#include "rules/story.h"

enum {
    EMBLEM_SIZE = 64,
    MAX_AWARDS_SHOWN = 6,
    AWARD_HEIGHT = 170,
    COLOUR_OF_NO_WINNER = 0x80848c,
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

static QpCardLook verdict_look(const QpState *state)
{
    if (state->winner < 0)
        return (QpCardLook){QP_EMBLEM_SHIELD, QP_FRAME_SILVER, COLOUR_OF_NO_WINNER};
    return (QpCardLook){QP_EMBLEM_CROWN, QP_FRAME_GOLD,
                        qp_side_colour_in(state->setup->index, state->winner)};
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
    const char *consequence = qp_level_attributes(state->setup->level)->par > 0
                                  ? _("The win counts, but earns no star or best result.")
                                  : _("The win counts, but not as a best result.");

    if (eligibility->assistance == QP_ASSISTANCE_NONE ||
        (state->status != QP_STATUS_WON && !state->setup->is_endless))
        return NULL;
    if (!eligibility->is_earned)
        return g_strdup(_("The computer won this game, so it earns you nothing."));
    if (state->setup->is_endless)
        consequence = _("Points after that do not count for your best score.");
    return g_strdup_printf("%s %s", _(causes[eligibility->assistance]), consequence);
}

static bool meets_par(const QpState *state, const QpResultEligibility *eligibility)
{
    const QpGameType *game_type = state->setup->game_type;
    int par = qp_level_attributes(state->setup->level)->par;

    return state->status == QP_STATUS_WON && eligibility->is_earned &&
           eligibility->assistance == QP_ASSISTANCE_NONE && par > 0 &&
           qp_score_meets(game_type, game_type->rules->score(state), par);
}

static void add_texts(QpNode *row, QpPlayController *controller,
                      const QpResultEligibility *eligibility)
{
    const QpState *state = qp_controller_state(controller);
    g_autofree char *verdict = describe_verdict(controller);
    g_autofree char *detail = qp_controller_controls(controller)->describe_result(state);
    g_autofree char *explanation = explain_eligibility(state, eligibility);
    QpNode *texts =
        qp_node_add(row, (QpNode){QP_NODE_BOX, "texts", QP_PLACED(FILL, CENTRE), QP_COLUMN});

    texts->placement.grows_across = true;
    qp_node_add(texts, qp_title_text("result_label", verdict, 24, QP_ALIGN_START));
    qp_node_add(texts,
                (QpNode){QP_NODE_TEXT, "result_detail", .style = "dim-label", .text = detail});
    if (meets_par(state, eligibility))
        qp_node_add(texts, (QpNode){QP_NODE_TEXT, "par_label", .style = "par-met",
                                    .text = _("★ As good as par")});
    if (explanation != NULL)
        qp_node_add(texts,
                    (QpNode){QP_NODE_TEXT, "eligibility_label", .style = "eligibility",
                             .text = explanation, .label = {QP_TEXT_FLOW_WRAP, .max_chars = 36}});
}

static void add_way_on(QpNode *buttons, QpCommandKind kind)
{
    QpNode button = qp_button_for(kind, true);

    button.style = "suggested-action";
    qp_node_add(buttons, button);
}

static void add_buttons(QpNode *row, const QpLevelPlay *play)
{
    bool is_won = qp_controller_state(play->controller)->status == QP_STATUS_WON;
    QpNextSteps ways = is_won ? play->next_steps : (QpNextSteps){0};
    QpCommand undo = {QP_COMMAND_UNDO};
    QpCommand restart = {QP_COMMAND_RESTART};
    QpNode *buttons = qp_node_add(row, (QpNode){QP_NODE_BOX, "buttons", .style = "result-buttons",
                                                QP_PLACED(FILL, CENTRE), .box.wraps = true});

    if (qp_controller_restrictions(play->controller).undo != QP_UNDO_NONE)
        qp_node_add(buttons, (QpNode){QP_NODE_BUTTON, "result_undo_button", .text = _("Undo"),
                                      .command = undo,
                                      .is_disabled = !qp_level_play_is_enabled(play, undo)});
    qp_node_add(
        buttons,
        (QpNode){QP_NODE_BUTTON, "again_button",
                 .style = ways.has_next_level || ways.has_ending ? NULL : "suggested-action",
                 .text = _("Play Again"), .command = restart,
                 .is_disabled = !qp_level_play_is_enabled(play, restart)});
    if (ways.has_next_level)
        add_way_on(buttons, QP_COMMAND_NEXT_LEVEL);
    if (ways.has_ending)
        add_way_on(buttons, QP_COMMAND_FINISH);
}

/* `count` is the number of copies that the player did not have before. */
static void add_award(QpNode *box, const QpSetup *setup, const char *id, int count)
{
    const QpCard *card = qp_as_card(qp_index_look_up(setup->index, &qp_card_type, id));
    g_autoptr(QpFace) face =
        qp_face_for_card(setup->game_type, setup->index, card, qp_side_colour_in(setup->index, 0));
    g_autofree char *caption =
        count > 0 ? g_strdup_printf(ngettext("%d card won", "%d cards won", (gulong)count), count)
                  : g_strdup(_("Already yours"));
    QpNode *tile = qp_node_add(
        box, (QpNode){QP_NODE_BOX, "award", (int)qp_node_count_children(box), "award", QP_COLUMN});

    qp_node_add(tile, qp_card_face(face, AWARD_HEIGHT, count > 0 ? 0 : 0.45F));
    qp_node_add(tile,
                (QpNode){QP_NODE_TEXT, "count", .text = caption, .label.align = QP_ALIGN_CENTRE});
}

static void add_awards(QpNode *result, const QpState *state, const QpResultEligibility *eligibility)
{
    g_autoptr(GPtrArray) awards = eligibility->is_earned ? qp_story_awards(state) : NULL;
    if (awards == NULL || awards->len == 0)
        return;

    g_autoptr(GHashTable) unlisted = qp_awards_sum(awards);
    QpNode *scroll =
        qp_node_add(result, (QpNode){QP_NODE_SCROLL, "scroll", .scroll.fits_child = true});
    QpNode *box = qp_node_add(
        scroll, (QpNode){QP_NODE_BOX, "award_box", .style = "awards", .box.wraps = true});
    for (guint i = 0; i < awards->len && qp_node_count_children(box) < MAX_AWARDS_SHOWN; i++) {
        const char *card = ((const QpAward *)awards->pdata[i])->card;
        int count =
            qp_awards_count(unlisted, card) - qp_awards_count(eligibility->owned_cards, card);
        if (g_hash_table_remove(unlisted, card))
            add_award(box, state->setup, card, count);
    }
    if (g_hash_table_size(unlisted) > 0) {
        g_autofree char *more = g_strdup_printf("+%u", g_hash_table_size(unlisted));
        qp_node_add(box, (QpNode){QP_NODE_TEXT, "more", .text = more});
    }
}

QpNode *qp_result_node(const QpLevelPlay *play)
{
    static const QpResultEligibility not_eligible = {0};
    const QpState *state = qp_controller_state(play->controller);
    const QpResultEligibility *eligibility = qp_controller_is_watching(play->controller)
                                                 ? &not_eligible
                                                 : qp_controller_eligibility(play->controller);
    QpNode *result = qp_node_new((QpNode){QP_NODE_BOX, "result_box", .style = "result",
                                          QP_PLACED(CENTRE, START), QP_COLUMN});
    QpNode *row = qp_node_add(result, (QpNode){QP_NODE_BOX, "summary", .box.wraps = true});
    QpNode *verdict = qp_node_add(row, (QpNode){QP_NODE_BOX, "verdict", .style = "verdict"});

    qp_node_add(verdict, qp_emblem_picture(verdict_look(state), EMBLEM_SIZE));
    add_texts(verdict, play->controller, eligibility);
    add_buttons(row, play);
    add_awards(result, state, eligibility);
    return result;
}
