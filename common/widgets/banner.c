#include "widgets/banner.h"

#include "analysis/solutions.h"
#include "base/i18n.h"
#include "formats/awards.h"
#include "play/captions.h"
#include "play/card-faces.h"
#include "render/figure.h"
#include "rules/story.h"
#include "widgets/face-view.h"
#include "widgets/swatch.h"

enum {
    MOST_AWARDS_SHOWN = 6,
    AWARD_HEIGHT = 170,
};

struct _QpBanner {
    GtkBox parent;
    QpSwatch *turn_swatch, *result_swatch;
    GtkLabel *turn_label, *objective_label, *result_label, *result_detail, *credit_label;
    GtkWidget *result_box, *pill, *ribbon, *again_button, *next_button, *finish_button,
        *result_undo_button;
    GtkWidget *par_label;
    GtkBox *award_box;
    GtkLabel *ribbon_label, *ribbon_detail;
    QpSwatch *ribbon_swatch;
};

G_DEFINE_FINAL_TYPE(QpBanner, qp_banner, GTK_TYPE_BOX)

static void show_turn(QpBanner *self, const QpState *state, const char *objective)
{
    g_autofree char *side = qp_caption_for(&qp_setup_side(state->setup, state->turn)->named);

    qp_swatch_show_colour(self->turn_swatch, qp_side_colour_in(state->setup->index, state->turn));
    qp_label_take_text(self->turn_label, g_strdup_printf(_("%s to play"), side));
    gtk_label_set_text(self->objective_label, objective);
    gtk_widget_set_visible(GTK_WIDGET(self->turn_swatch), state->setup->game_type->n_sides != 1);
    gtk_widget_set_visible(GTK_WIDGET(self->turn_label), state->setup->game_type->n_sides != 1);
    gtk_widget_set_visible(self->pill, state->status == QP_STATUS_PLAYING);
}

static char *verdict_of(const QpState *state)
{
    g_autofree char *side =
        qp_caption_for(&qp_setup_side(state->setup, MAX(state->winner, 0))->named);

    if (state->setup->game_type->n_sides == 1)
        return g_strdup(state->status == QP_STATUS_WON ? _("Solved") : _("Game over"));
    if (state->status == QP_STATUS_DRAW)
        return g_strdup(_("A draw"));
    return g_strdup_printf(state->winner >= 0 ? _("Victory for %s") : _("%s has lost"), side);
}

/* `count` is of the copies that are new to the player. */
static GtkWidget *new_award_tile(const QpSetup *setup, const char *id, int count)
{
    const QpCard *card = qp_as_card(qp_index_look_up(setup->index, &qp_card_type, id));
    g_autoptr(QpFace) face =
        qp_face_for_card(setup->game_type, setup->index, card, qp_side_colour_in(setup->index, 0));
    g_autofree char *caption =
        count > 0 ? g_strdup_printf(ngettext("%d card won", "%d cards won", (gulong)count), count)
                  : g_strdup(_("Already yours"));
    GtkWidget *tile = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    QpFaceView *view = qp_face_view_new(AWARD_HEIGHT);

    qp_face_view_show(view, face);
    gtk_widget_set_opacity(GTK_WIDGET(view), count > 0 ? 1 : 0.55);
    gtk_box_append(GTK_BOX(tile), GTK_WIDGET(view));
    gtk_box_append(GTK_BOX(tile), gtk_label_new(caption));
    return tile;
}

static void show_awards(QpBanner *self, const QpState *state, const QpCredit *credit)
{
    g_autoptr(GPtrArray) awards = credit->is_earned ? qp_story_awards(state) : g_ptr_array_new();
    g_autoptr(GHashTable) won = qp_awards_sum(awards);
    guint n_shown = 0;

    for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->award_box))) != NULL;)
        gtk_box_remove(self->award_box, old);
    for (guint i = 0; i < awards->len && n_shown < MOST_AWARDS_SHOWN; i++) {
        const char *card = ((const QpAward *)awards->pdata[i])->card;
        int count = qp_awards_count(won, card) - qp_awards_count(credit->owned_cards, card);
        if (g_hash_table_remove(won, card)) {
            gtk_box_append(self->award_box, new_award_tile(state->setup, card, count));
            n_shown++;
        }
    }
    if (g_hash_table_size(won) > 0) {
        g_autofree char *more = g_strdup_printf("+%u", g_hash_table_size(won));
        gtk_box_append(self->award_box, gtk_label_new(more));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->award_box), awards->len > 0);
}

/* Says what is not kept of a result, and why. NULL if all of it is. */
static char *explain_credit(const QpState *state, const QpCredit *credit)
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

    if (credit->assistance == QP_ASSISTANCE_NONE ||
        (state->status != QP_STATUS_WON && !state->setup->is_endless))
        return NULL;
    if (!credit->is_earned)
        return g_strdup(_("The computer won this game, so it earns you nothing."));
    if (state->setup->is_endless)
        consequence = _("Points after that do not count for your best score.");
    return g_strdup_printf("%s %s", _(causes[credit->assistance]), consequence);
}

static void show_credit(QpBanner *self, const QpState *state, const QpCredit *credit)
{
    const QpGameType *game_type = state->setup->game_type;
    int par = qp_level_attributes(state->setup->level)->par;
    g_autofree char *explanation = explain_credit(state, credit);

    show_awards(self, state, credit);
    qp_label_show_or_hide(self->credit_label, explanation);
    gtk_widget_set_visible(self->par_label,
                           state->status == QP_STATUS_WON && credit->is_earned &&
                               credit->assistance == QP_ASSISTANCE_NONE && par > 0 &&
                               qp_score_meets(game_type, game_type->rules->score(state), par));
}

static void show_result(QpBanner *self, const QpState *state, const QpControls *controls)
{
    gtk_widget_set_visible(self->result_box, state->status != QP_STATUS_PLAYING);
    if (state->status == QP_STATUS_PLAYING)
        return;

    bool has_winner = state->winner >= 0;
    QpRgb colour = has_winner ? qp_side_colour_in(state->setup->index, state->winner) : 0x80848c;
    qp_swatch_show_card(self->result_swatch,
                        has_winner ? (QpCardLook){QP_EMBLEM_CROWN, QP_FRAME_GOLD, colour}
                                   : (QpCardLook){QP_EMBLEM_SHIELD, QP_FRAME_SILVER, colour});
    qp_label_take_text(self->result_label, verdict_of(state));
    qp_label_take_text(self->result_detail, controls->describe_result(state));

    bool is_won = state->status == QP_STATUS_WON;
    bool goes_on = is_won && (gtk_widget_get_sensitive(self->next_button) ||
                              gtk_widget_get_sensitive(self->finish_button));
    gtk_widget_set_visible(self->next_button,
                           is_won && gtk_widget_get_sensitive(self->next_button));
    gtk_widget_set_visible(self->finish_button,
                           is_won && gtk_widget_get_sensitive(self->finish_button));
    gtk_widget_set_css_classes(
        self->again_button,
        (const char *[]){"text-button", goes_on ? NULL : "suggested-action", NULL});
}

void qp_banner_show(QpBanner *self, QpPlayController *controller)
{
    const QpState *state = qp_controller_state(controller);
    const QpControls *controls = qp_controller_controls(controller);
    g_autofree char *objective =
        controls->describe_objective(state, qp_controller_viewer(controller));

    show_turn(self, state, objective);
    show_result(self, state, controls);
    gtk_widget_set_visible(self->result_undo_button,
                           qp_controller_restrictions(controller).undo != QP_UNDO_NONE);
    if (qp_controller_dialogue_line(controller) != NULL)
        gtk_widget_set_visible(self->result_box, FALSE);
    if (qp_controller_is_watching(controller))
        gtk_label_set_text(self->result_label, _("End of the solution"));
    if (state->status != QP_STATUS_PLAYING)
        show_credit(self, state,
                    qp_controller_is_watching(controller) ? &(QpCredit){0}
                                                          : qp_controller_credit(controller));
    gtk_widget_set_visible(self->ribbon, FALSE);

    /* While it has no buttons, clicks belong to the board behind it. */
    gtk_widget_set_can_target(GTK_WIDGET(self), state->status != QP_STATUS_PLAYING);
}

bool qp_banner_go_on(QpBanner *self)
{
    GtkWidget *button =
        gtk_widget_is_visible(self->next_button) ? self->next_button : self->finish_button;
    return gtk_widget_is_visible(button) && gtk_widget_activate(button);
}

void qp_banner_announce(QpBanner *self, const QpState *state, float progress)
{
    g_autofree char *side = qp_caption_for(&qp_setup_side(state->setup, state->turn)->named);

    qp_swatch_show_card(self->ribbon_swatch,
                        (QpCardLook){QP_EMBLEM_BANNER, QP_FRAME_GOLD,
                                     qp_side_colour_in(state->setup->index, state->turn)});
    qp_label_take_text(self->ribbon_label, g_strdup_printf(_("%s to play"), side));
    qp_label_take_text(self->ribbon_detail, g_strdup_printf(_("Round %d"), state->round));
    gtk_widget_set_opacity(self->ribbon, 5 * MIN(progress, 1 - progress));
    gtk_widget_set_visible(self->ribbon, TRUE);
    gtk_widget_set_visible(self->pill, FALSE);
}

static void qp_banner_class_init(QpBannerClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(QP_TYPE_SWATCH);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/widgets/banner.ui");
    gtk_widget_class_bind_template_child(widget_class, QpBanner, turn_swatch);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, result_swatch);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, turn_label);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, objective_label);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, result_label);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, result_detail);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, result_box);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, pill);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, again_button);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, next_button);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, finish_button);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, result_undo_button);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, award_box);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, par_label);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, credit_label);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, ribbon);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, ribbon_label);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, ribbon_detail);
    gtk_widget_class_bind_template_child(widget_class, QpBanner, ribbon_swatch);
}

static void qp_banner_init(QpBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
