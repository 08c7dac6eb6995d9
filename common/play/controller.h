/*
 * A person's place at a game: what they have chosen so far, and what their input comes to. It has
 * no widgets. Those follow its signals:
 *
 *   "started"  a new game
 *   "changed"  show the state and the intent as they are, skipping any animation
 *   "played"   an action, with the QpState, the QpAction and its GArray of QpEvent. Whoever shows
 *              the events calls qp_seat_proceed() afterwards.
 *   "rewound"  after a start, an undo or a restart, with the QpState
 *   "achieved" a person has won, or has bettered the best score without help
 */
#pragma once

#include "formats/progress.h"
#include "play/hint-task.h"
#include "play/match.h"

#define QP_TYPE_SEAT (qp_seat_get_type())
G_DECLARE_FINAL_TYPE(QpSeat, qp_seat, QP, SEAT, GObject)

QpSeat *qp_seat_new(void);

/* Whether restarting an endless game takes a fresh seed. */
void qp_seat_set_varies_seed(QpSeat *self, bool varies);

/* What a game denies its players. All zero denies nothing. */
typedef struct {
    QpUndoRule undo;
    bool has_no_hints, hides_solutions;
} QpTerms;

QpTerms qp_seat_terms(QpSeat *self);
void qp_seat_set_terms(QpSeat *self, QpTerms terms);

/* Everything below needs a game to have been started. */
void qp_seat_start(QpSeat *self, const QpSetup *setup, guint32 seed);

/* For a game with a deck of the player's choice: the setup that its solutions are for. */
void qp_seat_set_proved(QpSeat *self, const QpSetup *setup);
const QpSetup *qp_seat_proved_setup(QpSeat *self);

const QpState *qp_seat_state(QpSeat *self);
const QpControls *qp_seat_controls(QpSeat *self);
const QpIntent *qp_seat_intent(QpSeat *self);
QpMatch *qp_seat_match(QpSeat *self);

/* The side whose hand is shown: the last that a person played. */
int qp_seat_viewer(QpSeat *self);
bool qp_seat_takes_input(QpSeat *self);

/* By the ruleset's score, or -1. It lasts while the same setup is played. */
gint64 qp_seat_best(QpSeat *self);
void qp_seat_set_best(QpSeat *self, gint64 best);

/*
 * The help that this attempt has had. Undo does not take it back. A restart does, but redoing the
 * old attempt brings it back.
 */
QpAssistance qp_seat_assistance(QpSeat *self);
void qp_seat_set_assistance(QpSeat *self, QpAssistance assistance);

/* What a result counts for. It is fixed by the last action, whatever is done afterwards. */
typedef struct {
    bool is_earned; /* A person plays on the first team, so a win and its awards are kept. */
    QpAssistance assistance; /* With any, the score is not kept and earns no star. */
    GHashTable *owned_cards; /* those won here earlier, as formats/awards.h counts them; or NULL */
} QpCredit;

const QpCredit *qp_seat_credit(QpSeat *self);
void qp_seat_set_owned_cards(QpSeat *self, GHashTable *owned);

/* Whether the next pass ends the turn in spite of a warning. */
bool qp_seat_has_warned(QpSeat *self);

/* Adds the QpMark to show, and returns a sentence on what to do next. */
char *qp_seat_present(QpSeat *self, GArray *marks);

/* The viewer's QpOffer. `piece` is whose skills to list, and `caption` may be NULL. */
GArray *qp_seat_offers(QpSeat *self, QpOfferKind kind, int piece, char **caption);

/* Shows the state, and takes the next action that is waiting, if there is one. */
void qp_seat_proceed(QpSeat *self);

/* While there is a line of dialogue, a QP_EVENT_SAID, the game waits. Deselecting skips them all.
 */
const QpEvent *qp_seat_line(QpSeat *self);
guint qp_seat_count_lines(QpSeat *self);
void qp_seat_read_on(QpSeat *self);

/* A click on a cell. Returns whether the camera should go there. */
bool qp_seat_choose(QpSeat *self, QpCell cell);

/* Makes the planned move pass through a cell, or no longer. In a game without paths, a click. */
void qp_seat_toggle_waypoint(QpSeat *self, QpCell cell);

void qp_seat_drop(QpSeat *self, QpCell cell);
void qp_seat_steer(QpSeat *self, int direction);
void qp_seat_deselect(QpSeat *self);
void qp_seat_select_next(QpSeat *self);

/* Takes up a skill or a card, if it is available. */
void qp_seat_take(QpSeat *self, QpOfferKind kind, int ref);
void qp_seat_take_next(QpSeat *self, QpOfferKind kind);

/* With `warns`, a pass that wastes something has to be asked for twice. */
void qp_seat_pass(QpSeat *self, bool warns);

/* Asks for a hint, or plays the one that shows. */
void qp_seat_hint(QpSeat *self);
QpAdviceStage qp_seat_hint_stage(QpSeat *self);

/* Starts again, after as much of a solution as is legal. */
void qp_seat_go_on_from(QpSeat *self, const QpSolution *solution);

bool qp_seat_may_undo(QpSeat *self);
void qp_seat_undo(QpSeat *self);
void qp_seat_undo_far(QpSeat *self);
void qp_seat_redo(QpSeat *self);
void qp_seat_restart(QpSeat *self);

/*
 * Watching plays one of the level's solutions in place of the game, which comes back afterwards.
 * Undo and redo then pause it, and step through it.
 */
bool qp_seat_is_watching(QpSeat *self);
void qp_seat_set_watching(QpSeat *self, bool is_watching);
void qp_seat_watch(QpSeat *self, const QpSolution *solution);
bool qp_seat_is_paused(QpSeat *self);
void qp_seat_set_paused(QpSeat *self, bool is_paused);
