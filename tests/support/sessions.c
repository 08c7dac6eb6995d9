#include "support/sessions.h"

#include "play/preferences.h"
#include "support/levels.h"
#include "support/test-platform.h"

static const float frame_seconds = 0.25F;

static void on_changed(void *data)
{
    ((User *)data)->is_woken = true;
}

static char *key_label(void *data, QpKey position)
{
    return g_strdup_printf("%c", g_ascii_toupper((char)position));
}

static char *name_shortcuts(void *data, const char *text)
{
    return g_strdup(text);
}

static char *user_folder; /* holds every XDG folder */

/* G_TEST_OPTION_ISOLATE_DIRS would do the same, but it leaks, and leaks fail these tests. */
void init_session_tests(int *argc, char ***argv)
{
    static const char *const variables[] = {"XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME",
                                            "XDG_DATA_DIRS"};

    user_folder = g_dir_make_tmp("qipan-user-XXXXXX", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(variables); i++) {
        g_autofree char *folder = g_build_filename(user_folder, variables[i], NULL);
        g_setenv(variables[i], folder, TRUE);
    }
    remove_folder(user_folder);
    g_test_init(argc, argv, NULL);
}

static void remove_user_folder(gpointer unused)
{
    if (g_file_test(user_folder, G_FILE_TEST_EXISTS))
        remove_folder(user_folder);
}

static User *attach(QpSession *session)
{
    static const QpFrontEnd front_end = {on_changed, key_label, name_shortcuts};
    User *self = g_new(User, 1);

    g_test_queue_destroy(remove_user_folder, NULL);
    *self = (User){session, g_string_new(NULL)};
    qp_viewport_resize(qp_play_board_viewport(qp_session_board(session)), (vec2s){{800, 600}});
    qp_session_attach(session, &front_end, self);
    settle(self);
    return self;
}

User *start_player(void)
{
    qp_preferences_load();
    return attach(qp_session_new_player((QpPlayerOptions){0}));
}

User *start_single_game(QpPlayerOptions options, const char *path, guint number)
{
    options.is_single_game = true;
    qp_preferences_load();

    QpSession *session = qp_session_new_player(options);
    qp_session_open(session, path, number);
    return attach(session);
}

User *start_level(QpLevel *level)
{
    g_autoptr(QpSetup) setup = setup_for(level);

    qp_level_free(level);
    qp_preferences_load();
    return attach(qp_session_new_level(setup, 0));
}

void quit_session(User *self)
{
    qp_session_free(self->session);
    g_string_free(self->messages, TRUE);
    g_clear_pointer(&self->saved_file, qp_request_free);
    g_free(self);
}

void open_game(User *self, const char *path)
{
    qp_session_open(self->session, path, 0);
    settle(self);
}

/* Siblings must have different names, and whatever can be pressed must have an effect. */
static void check_node(QpSession *session, const QpNode *node)
{
    g_assert_nonnull(node->id);
    if (node->kind == QP_NODE_BUTTON || node->kind == QP_NODE_NUMBER) {
        g_assert_true(node->text != NULL || node->accessible_name != NULL ||
                      qp_node_count_children(node) > 0);
        if (!node->is_disabled && !qp_session_is_enabled(session, node->command))
            g_error("\"%s\" is enabled, but its command is not", node->id);
    }
    for (guint i = 0; i < qp_node_count_children(node); i++) {
        const QpNode *child = qp_node_child(node, i);
        for (guint j = 0; j < i; j++) {
            const QpNode *other = qp_node_child(node, j);
            g_assert_false(g_str_equal(child->id, other->id) && child->index == other->index);
        }
        check_node(session, child);
    }
}

static void look(User *self)
{
    const QpScreen *screen = qp_session_screen(self->session);

    self->is_woken = false;
    g_assert_nonnull(qp_node_find(screen->page, screen->focus, 0));
    check_node(self->session, screen->page);
    check_node(self->session, screen->toolbar_start);
    check_node(self->session, screen->toolbar_end);
    for (QpRequest *request; (request = qp_session_take_request(self->session)) != NULL;) {
        self->n_requests[request->kind]++;
        if (request->kind == QP_REQUEST_MESSAGE)
            g_string_append_printf(self->messages, "%s: %s\n", request->heading, request->text);
        if (request->kind == QP_REQUEST_SAVE_FILE) {
            g_clear_pointer(&self->saved_file, qp_request_free);
            self->saved_file = request;
        } else {
            qp_request_free(request);
        }
    }
}

/* Like a real front end, it starts ticking only when it has been woken. */
void settle(User *self)
{
    while (self->is_woken || run_next_job()) {
        if (!self->is_woken)
            continue;
        for (look(self); qp_session_needs_ticks(self->session);) {
            qp_session_tick(self->session, frame_seconds);
            if (self->is_woken)
                look(self);
        }
    }
}

const QpState *state_of(User *self)
{
    return qp_controller_state(qp_session_controller(self->session));
}

const char *page_of(User *self)
{
    return qp_session_screen(self->session)->page->id;
}

const QpNode *find_node(User *self, const char *id, int index)
{
    const QpScreen *screen = qp_session_screen(self->session);
    const QpNode *roots[] = {screen->page, screen->toolbar_start, screen->toolbar_end};
    const QpNode *found = NULL;

    for (gsize i = 0; found == NULL && i < G_N_ELEMENTS(roots); i++)
        found = qp_node_find(roots[i], id, index);
    return found;
}

static const QpNode *expect_node(User *self, const char *id, int index)
{
    const QpNode *node = find_node(self, id, index);

    if (node == NULL)
        g_error("The page \"%s\" has no \"%s\" %d", page_of(self), id, index);
    return node;
}

static void append_texts(const QpNode *node, GString *texts)
{
    if (node->text != NULL)
        g_string_append_printf(texts, "%s|", node->text);
    for (guint i = 0; i < qp_node_count_children(node); i++)
        append_texts(qp_node_child(node, i), texts);
}

char *texts_of(const QpNode *node)
{
    GString *texts = g_string_new(NULL);

    append_texts(node, texts);
    return g_string_free(texts, FALSE);
}

void assert_texts(User *self, const char *id, const char *expected)
{
    g_autofree char *texts = texts_of(expect_node(self, id, 0));
    g_assert_cmpstr(texts, ==, expected);
}

void assert_text_has(User *self, const char *id, const char *part)
{
    g_autofree char *texts = texts_of(expect_node(self, id, 0));
    assert_contains(texts, part);
}

static void run(User *self, const QpNode *node, QpCommand command)
{
    if (node->is_disabled)
        g_error("\"%s\" is disabled", node->id);
    g_assert_true(qp_session_run(self->session, command));
    settle(self);
}

void press(User *self, const char *id)
{
    press_at(self, id, 0);
}

void press_at(User *self, const char *id, int index)
{
    const QpNode *node = expect_node(self, id, index);
    run(self, node, node->command);
}

void set_number(User *self, const char *id, int index, int value)
{
    const QpNode *node = expect_node(self, id, index);
    run(self, node, (QpCommand){node->command.kind, node->command.index, value});
}

void open_level(User *self, guint index)
{
    g_autoptr(QpNode) row = qp_session_row(self->session, "level_list", index);
    run(self, row, (QpCommand){expect_node(self, "level_list", 0)->command.kind, (int)index});
}

bool press_key(User *self, QpKey key, QpModifiers modifiers)
{
    bool is_used = false;

    for (QpCommandKind kind = 0; kind < QP_N_COMMANDS && !is_used; kind++) {
        for (const QpShortcut *shortcut = qp_command_info(kind)->shortcuts; shortcut->key != 0;
             shortcut++) {
            if (shortcut->key == key && shortcut->modifiers == modifiers)
                is_used = qp_session_run(self->session, (QpCommand){kind, shortcut->index});
        }
    }
    settle(self);
    return is_used;
}

void click_cell(User *self, QpCell cell, QpModifiers modifiers)
{
    QpViewport *viewport = qp_play_board_viewport(qp_session_board(self->session));

    qp_viewport_point_at(viewport, cell);
    qp_viewport_run(viewport, QP_VIEWPORT_CLICK_CURSOR, modifiers);
    settle(self);
}

void click_card(User *self, int place, QpModifiers modifiers)
{
    qp_session_press_card(self->session, expect_node(self, "slot", place)->index, modifiers);
    qp_session_release_card(self->session, (QpDragAnchor){0});
    settle(self);
}

void assert_position(User *self, guint level, guint n_actions)
{
    g_assert_cmpstr(page_of(self), ==, "play");
    g_assert_cmpuint(qp_session_level_number(self->session), ==, level);
    g_assert_cmpuint(state_of(self)->n_actions, ==, n_actions);
}

void load_progress(User *self, const char *text)
{
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));

    g_string_truncate(self->messages, 0);
    qp_session_import_progress(self->session, "saga.progress.json", contents);
    settle(self);
}
