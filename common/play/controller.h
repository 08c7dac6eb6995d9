/*
 * The play controller turns a person's input into the actions of a match. It holds what they have
 * chosen so far, runs the computer's turns, dialogue, hints and solutions, and decides what a
 * result counts for. It knows nothing of time or drawing.
 */
#pragma once

#include "formats/progress.h"
#include "play/hint-task.h"
#include "play/match.h"

typedef struct QpPlayController QpPlayController;

QpPlayController *qp_controller_new(void);
QpPlayController *qp_controller_ref(QpPlayController *self);
void qp_controller_unref(QpPlayController *self);

/* What a controller reports. Each function may be NULL. */
typedef struct {
    /* Another match has begun, or has been returned to. */
    void (*started)(void *data);

    /* The state and the intent are to be shown as they are, ending any animation. */
    void (*changed)(void *data);

    /* An action has been applied. The board animates its QpEvent, and then proceeds. */
    void (*played)(void *data, const QpState *state, QpAction action, const GArray *events);

    /* The state has been reached by a start, an undo or a restart. */
    void (*rewound)(void *data, const QpState *state);

    /* A person has won, or has bettered the best score without help. */
    void (*achieved)(void *data);
} QpControllerListener;

/* `listener` is not copied. Listeners are called in the order in which they were added. */
void qp_controller_add_listener(QpPlayController *self, const QpControllerListener *listener,
                                void *data);
void qp_controller_remove_listener(QpPlayController *self, void *data);

/* Sets whether restarting an endless level takes a fresh seed. */
void qp_controller_set_varies_seed(QpPlayController *self, bool varies);

/* Sets whether the person uses a touch screen, which changes the wording of prompts. */
void qp_controller_set_touch_screen(QpPlayController *self, bool is_touch_screen);
bool qp_controller_is_touch_screen(QpPlayController *self);

/* What a campaign denies its players. All zero denies nothing. */
typedef struct {
    QpUndoRule undo;
    bool has_no_hints, hides_solutions;
} QpRestrictions;

QpRestrictions qp_controller_restrictions(QpPlayController *self);
void qp_controller_set_restrictions(QpPlayController *self, QpRestrictions restrictions);

/* Starts a match. Every function below needs one to have been started. */
void qp_controller_start(QpPlayController *self, const QpSetup *setup, guint32 seed);

/* The setup that the level's solutions are for. It differs if the player has chosen the deck. */
void qp_controller_set_solution_setup(QpPlayController *self, const QpSetup *setup);
const QpSetup *qp_controller_solution_setup(QpPlayController *self);

const QpState *qp_controller_state(QpPlayController *self);
const QpControls *qp_controller_controls(QpPlayController *self);
const QpIntent *qp_controller_intent(QpPlayController *self);
QpMatch *qp_controller_match(QpPlayController *self);

/* Returns the side whose hand is shown, which is the last that a person here played. */
int qp_controller_viewer(QpPlayController *self);
bool qp_controller_takes_input(QpPlayController *self);

/* Returns whether the match is over, and its last animation and dialogue are too. */
bool qp_controller_shows_result(QpPlayController *self);

/* Returns the result that has been shown for the person's own match, never a watched solution's. */
QpStatus qp_controller_own_status(QpPlayController *self);

/* The best score without help, or -1. It is kept while the same setup is played again. */
gint64 qp_controller_best(QpPlayController *self);
void qp_controller_set_best(QpPlayController *self, gint64 best);

/*
 * The help that this attempt has had. Undo does not clear it. A restart does, but redoing the old
 * attempt brings it back.
 */
QpAssistance qp_controller_assistance(QpPlayController *self);
void qp_controller_set_assistance(QpPlayController *self, QpAssistance assistance);

/* What a result counts for. It is fixed at each action, so help after a win does not change it. */
typedef struct {
    bool is_earned; /* A person plays on the first team, so a win and its awards are kept. */
    QpAssistance assistance; /* With any, the score is not kept and earns no star. */
    GHashTable *owned_cards; /* won in this level earlier (formats/awards.h), or NULL */
} QpResultEligibility;

const QpResultEligibility *qp_controller_eligibility(QpPlayController *self);
void qp_controller_set_owned_cards(QpPlayController *self, GHashTable *owned);

/* Returns whether ending the turn was just refused with a warning, and will work the next time. */
bool qp_controller_has_warned(QpPlayController *self);

/* Adds the QpMark to show, and returns a sentence on what to do next. */
char *qp_controller_present(QpPlayController *self, GArray *marks);

/* Returns the QpOffer of the viewer's hand, or of the skills of `piece`. `caption` may be NULL. */
GArray *qp_controller_offers(QpPlayController *self, QpOfferKind kind, int piece, char **caption);

/* Ends the animation of the last action, and plays the next one if there is one waiting. */
void qp_controller_proceed(QpPlayController *self);

/*
 * Returns the QP_EVENT_LINE_SPOKEN that is showing, or NULL. The match waits until every line has
 * been read. Deselecting skips them all.
 */
const QpEvent *qp_controller_dialogue_line(QpPlayController *self);
guint qp_controller_count_lines(QpPlayController *self);
void qp_controller_next_line(QpPlayController *self);

/* Handles a click on a cell. Returns whether the camera should move there. */
bool qp_controller_click(QpPlayController *self, QpCell cell);

/* Adds a waypoint to the planned move or removes it. Where that is impossible, this is a click. */
void qp_controller_toggle_waypoint(QpPlayController *self, QpCell cell);

/* The same, but it never clicks. */
void qp_controller_try_waypoint(QpPlayController *self, QpCell cell);

/* Selects the piece on a cell if it can be dragged, and returns whether it did. */
bool qp_controller_pick_up(QpPlayController *self, QpCell cell);

void qp_controller_drop(QpPlayController *self, QpCell cell);
void qp_controller_step(QpPlayController *self, int direction);
void qp_controller_deselect(QpPlayController *self);
void qp_controller_select_next(QpPlayController *self);

/* Picks a skill or a card to be aimed, if it is available. */
void qp_controller_pick_offer(QpPlayController *self, QpOfferKind kind, int ref);
void qp_controller_pick_next_offer(QpPlayController *self, QpOfferKind kind);

/* Ends the turn. With `warns`, the first call only warns if something would go unused. */
void qp_controller_end_turn(QpPlayController *self, bool warns);

/* Asks for a hint, or plays the one that is showing. */
void qp_controller_hint(QpPlayController *self);
QpHintStatus qp_controller_hint_status(QpPlayController *self);

/* Starts the level again, and plays as much of a solution as is legal. */
void qp_controller_continue_from(QpPlayController *self, const QpSolution *solution);

bool qp_controller_may_undo(QpPlayController *self);
void qp_controller_undo(QpPlayController *self);

/* Returns whether the game type has milestones, and the restrictions allow undoing to one. */
bool qp_controller_offers_milestone_undo(QpPlayController *self);
void qp_controller_undo_to_milestone(QpPlayController *self);
void qp_controller_redo(QpPlayController *self);
void qp_controller_restart(QpPlayController *self);

/*
 * Watching plays one of the level's solutions in place of the match, which comes back afterwards.
 * Undo and redo then pause the solution and step through it.
 */
bool qp_controller_is_watching(QpPlayController *self);
void qp_controller_set_watching(QpPlayController *self, bool is_watching);
void qp_controller_watch(QpPlayController *self, const QpSolution *solution);
bool qp_controller_is_paused(QpPlayController *self);
void qp_controller_set_paused(QpPlayController *self, bool is_paused);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpPlayController, qp_controller_unref)
