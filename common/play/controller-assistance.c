/* Tracks the help that a person has had in an attempt, and what its result therefore counts for. */
#include "play/controller-private.h"

QpAssistance qp_controller_assistance(QpPlayController *self)
{
    return self->assistance;
}

void qp_controller_set_assistance(QpPlayController *self, QpAssistance assistance)
{
    self->assistance = assistance;
}

void qp_controller_note_assistance(QpPlayController *self, QpAssistance assistance)
{
    self->assistance = MAX(self->assistance, assistance);
}

void qp_controller_note_actor(QpPlayController *self, int side, bool is_computer)
{
    const QpSetup *setup = qp_controller_state(self)->setup;
    bool is_ours = qp_setup_allied(setup, side, 0);
    bool is_meant_for_computer = qp_setup_side(setup, side)->control == QP_CONTROL_COMPUTER;

    if (is_ours && is_computer && !is_meant_for_computer)
        qp_controller_note_assistance(self, QP_ASSISTANCE_COMPUTER);
    else if (!is_ours && !is_computer && is_meant_for_computer)
        qp_controller_note_assistance(self, QP_ASSISTANCE_OPPONENT);
}

static bool has_person_on_first_team(QpPlayController *self)
{
    const QpSetup *setup = qp_controller_state(self)->setup;

    for (int side = 0; side < setup->n_sides; side++) {
        if (qp_setup_allied(setup, side, 0) &&
            qp_match_player(self->match, side) == QP_PLAYER_LOCAL)
            return true;
    }
    return false;
}

void qp_controller_update_eligibility(QpPlayController *self)
{
    self->eligibility.is_earned = has_person_on_first_team(self);
    self->eligibility.assistance =
        self->eligibility.is_earned ? self->assistance : QP_ASSISTANCE_COMPUTER;
}

const QpResultEligibility *qp_controller_eligibility(QpPlayController *self)
{
    return &self->eligibility;
}

void qp_controller_set_owned_cards(QpPlayController *self, GHashTable *owned)
{
    g_clear_pointer(&self->eligibility.owned_cards, g_hash_table_unref);
    self->eligibility.owned_cards = g_hash_table_ref(owned);
}
