/*
 * A front end with no display, which uses a session as a person does: it presses what the screen
 * offers. Its clock is simulated, and it runs background jobs itself, so call hold_jobs() first.
 */
#pragma once

#include "play/session.h"

typedef struct {
    QpSession *session;
    GString *messages; /* "heading: text" for each message that was shown, a line each */
    bool is_woken;     /* The session has reported a change that has not been looked at. */
    int n_requests[QP_REQUEST_SHOW_LICENCES + 1]; /* by kind */
    QpRequest *saved_file;                        /* the last QP_REQUEST_SAVE_FILE, or NULL */
} User;

/* Calls g_test_init(), and gives each test empty folders for its progress and settings. */
void init_session_tests(int *argc, char ***argv);

/* These load the stored preferences first, as a program does when it starts. */
User *start_player(void);
User *start_single_game(QpPlayerOptions options, const char *path, guint number);
User *start_level(QpLevel *level); /* Takes the level. */

/* Closes the session, as closing the window does. */
void quit_session(User *self);

void open_game(User *self, const char *path);

/* Runs jobs and ticks until the session is idle. It checks each screen that it sees on the way. */
void settle(User *self);

const QpState *state_of(User *self);
const char *page_of(User *self);

/* Returns a node of the page or the toolbars, or NULL. */
const QpNode *find_node(User *self, const char *id, int index);

/* Returns every text in a node and below it, each followed by "|". */
char *texts_of(const QpNode *node);

/* These assert on the texts of the node with an id, which must be there. */
void assert_texts(User *self, const char *id, const char *expected);
void assert_text_has(User *self, const char *id, const char *part);

/* Asserts that the level with this number is being played, and how far. */
void assert_position(User *self, guint level, guint n_actions);

/* The rest give input, and then settle. A node that they name must be there and enabled. */
void press(User *self, const char *id);
void press_at(User *self, const char *id, int index);
void set_number(User *self, const char *id, int index, int value);
void open_level(User *self, guint index);

/* Loads a progress file named "saga.progress.json", and forgets the earlier messages. */
void load_progress(User *self, const char *text);

/* Returns whether the key ran a command. */
bool press_key(User *self, QpKey key, QpModifiers modifiers);

/* Moves the key cursor to a cell and clicks it. */
void click_cell(User *self, QpCell cell, QpModifiers modifiers);

/* Clicks the card at a place in the hand. */
void click_card(User *self, int place, QpModifiers modifiers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(User, quit_session)
