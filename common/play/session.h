/*
 * All that a front end talks to. It passes in commands, keys, the pointer and the time, and shows
 * the screen and the board's scene. The session makes every decision.
 */
#pragma once

#include "formats/progress.h"
#include "play/front-end.h"
#include "play/play-board.h"
#include "play/screen.h"

typedef struct QpSession QpSession;

/* How a player differs from the desktop's, for which all of these are false. */
typedef struct {
    /* No home page, Open or Games. Call qp_session_open() once, before asking for a screen. */
    bool is_single_game;
    bool lacks_fullscreen;   /* The settings have no Fullscreen. */
    bool has_progress_files; /* They can save the open game's progress to a file, and load it. */
    bool has_licences;       /* They have Licences, which makes QP_REQUEST_SHOW_LICENCES. */
    bool lacks_terminal; /* A note on a file's encoding is shown, since nobody would see it printed.
                          */
} QpPlayerOptions;

/* The whole player, with a home screen and settings. It loads the user's progress. */
QpSession *qp_session_new_player(QpPlayerOptions options);

/* One campaign from its list of levels. Takes the collection and the progress. */
QpSession *qp_session_new_campaign(QpCollection *collection, const char *path,
                                   QpProgress *progress);

/* One level with no progress. Start other levels in it through qp_session_controller(). */
QpSession *qp_session_new_level(const QpSetup *setup, guint32 seed);

/* Saves the position first. */
void qp_session_free(QpSession *self);

/* Call before asking for a screen. With NULL, the session is not shown and nothing is told. */
void qp_session_attach(QpSession *self, const QpFrontEnd *front_end, void *data);

/*
 * In the player, opens a file, or the samples if `path` is NULL. `number` is a level counted from
 * 1, or 0 to go on where the player left off. A file that is refused only causes a message.
 */
void qp_session_open(QpSession *self, const char *path, guint number);

/* Enters a level of the open game, counted from 1, even if it is locked; or shows a message. */
void qp_session_go_to_level(QpSession *self, guint number);

/* Returns the level, counted from 1, whose briefing or board is showing; or else 0. */
guint qp_session_level_number(QpSession *self);

/*
 * Returns "playing", "won", "lost" or "draw" while a level's board is showing, and otherwise NULL.
 * It is about the player's own match, not a solution that they watch, and changes when the result
 * is shown.
 */
const char *qp_session_status(QpSession *self);

/* Merges a progress file into the open game's progress. A message tells how that went. */
void qp_session_import_progress(QpSession *self, const char *name, GBytes *contents);

/* Writes the position at once, as when the window is about to close. */
void qp_session_save(QpSession *self);

/* The screen is valid until the next call of any other function; keep nodes with qp_node_ref(). */
const QpScreen *qp_session_screen(QpSession *self);

/* Makes a row of a list in the screen. Returns NULL if that list or row has gone. A row that
 * `is_disabled` cannot be activated. */
QpNode *qp_session_row(QpSession *self, const char *list_id, guint index);

/* These last as long as the session. The board has a level only while the screen shows it. */
QpPlayBoard *qp_session_board(QpSession *self);
QpPlayController *qp_session_controller(QpSession *self);

/* Returns the oldest request, or NULL. Carry requests out after showing the current screen. */
QpRequest *qp_session_take_request(QpSession *self);

/* Call once a frame, with the time since the last call, while the session needs ticks. */
void qp_session_tick(QpSession *self, float seconds);
bool qp_session_needs_ticks(QpSession *self);

bool qp_session_is_enabled(QpSession *self, QpCommand command);

/* Returns false, and does nothing, if the command is not enabled. */
bool qp_session_run(QpSession *self, QpCommand command);

/* A finger on the board, in the board's pixels. `finger` is any id that lasts until it lifts. */
void qp_session_touch(QpSession *self, QpTouchPhase phase, int finger, vec2s point);

/* The primary button goes down in the hand, on the child with this `index`, or on none for -1. */
void qp_session_press_card(QpSession *self, int index, QpModifiers modifiers);

/* The pointer has moved far enough to be a drag. The point is in the board's pixels. */
void qp_session_drag_card(QpSession *self, vec2s point, bool is_touch);

/* The button comes up. `home` is where the pressed card lies, for it to fly back to. */
void qp_session_release_card(QpSession *self, QpDragAnchor home);

/* Tell the session when the window enters or leaves full screen, or the keyboard layout changes. */
void qp_session_note_fullscreen(QpSession *self, bool is_fullscreen);
void qp_session_note_keyboard_layout(QpSession *self);

/* Says whether the user now uses a touch screen, or a mouse and keys. Screens differ for each. */
void qp_session_note_touch_screen(QpSession *self, bool is_touch);

/* The size, in pixels, decides the screens' arrangement and scale, and where the board goes. */
void qp_session_note_window_size(QpSession *self, vec2s size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSession, qp_session_free)
