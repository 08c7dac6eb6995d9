/* Starts the session, and gives the script its screens and requests. */
#include "front-end.h"

#include "base/i18n.h"
#include "catalogue.h"
#include "encodings.h"
#include "host.h"
#include "images.h"
#include "play/preferences.h"
#include "return-value.h"
#include "screen-json.h"

static QpSession *session;

/* The script refers to the nodes that it shows by their addresses, so they are kept. */
static QpNode *shown_page, *shown_backdrop;
static GHashTable *shown_rows; /* a row's index → QpNode */

QpSession *qp_web_session(void)
{
    return session;
}

QpViewport *qp_web_viewport(void)
{
    return qp_play_board_viewport(qp_session_board(session));
}

static void on_changed(void *data)
{
    qp_host_schedule_update();
}

static char *label_key(void *data, QpKey position)
{
    gunichar typed = qp_host_key_label(position);
    gunichar label = g_unichar_toupper(typed != 0 ? typed : (gunichar)position);

    return g_ucs4_to_utf8(&label, 1, NULL, NULL, NULL);
}

/* In a browser, every shortcut is on the key that types its letter. */
static char *name_shortcuts(void *data, const char *text)
{
    return g_strdup(text);
}

static void redraw_board(gpointer data, bool is_in_motion)
{
    qp_host_schedule_frame(is_in_motion);
}

static void redraw_dragged_cards(gpointer data)
{
    qp_host_schedule_frame(true);
}

static QpDragAnchor locate_hand(gpointer data)
{
    float anchor[3] = {0};

    qp_host_locate_hand(anchor);
    return (QpDragAnchor){{{anchor[0], anchor[1]}}, anchor[2]};
}

static void unref_row(gpointer row)
{
    qp_node_unref(row);
}

/* `languages` is a list such as "zh_CN:en_US". Returns the language of Qipan's own texts. */
QP_WEB_EXPORT const char *qp_web_set_languages(const char *languages)
{
    g_setenv("LANGUAGE", languages, TRUE);
    g_setenv("LC_ALL", "en_US.UTF-8", TRUE); /* The C locale would override LANGUAGE. */
    qp_i18n_init();
    return qp_web_choose_catalogue();
}

QP_WEB_EXPORT void qp_web_start(bool is_single_game, bool has_fullscreen, bool reduces_motion)
{
    static const QpFrontEnd front_end = {on_changed, label_key, name_shortcuts};
    static const QpDragFrontEnd drag_front_end = {redraw_dragged_cards, locate_hand};

    qp_web_encodings_install();
    qp_web_images_install();
    qp_preferences_set_reduced_motion(reduces_motion);
    shown_rows = g_hash_table_new_full(NULL, NULL, NULL, unref_row);
    session = qp_session_new_player((QpPlayerOptions){.is_single_game = is_single_game,
                                                      .lacks_fullscreen = !has_fullscreen,
                                                      .has_progress_files = true,
                                                      .has_licences = true,
                                                      .lacks_terminal = true});
    qp_session_attach(session, &front_end, NULL);
    qp_viewport_set_front_end(qp_web_viewport(), redraw_board, NULL);
    qp_camera_controller_reduce_motion(qp_viewport_camera(qp_web_viewport()), reduces_motion);
    qp_drag_layer_set_front_end(qp_play_board_drag_layer(qp_session_board(session)),
                                &drag_front_end, NULL);
}

static json_t *take_requests(void)
{
    static const char *const kinds[] = {
        [QP_REQUEST_FOCUS] = "focus",
        [QP_REQUEST_OPEN_POPUP] = "open-popup",
        [QP_REQUEST_MESSAGE] = "message",
        [QP_REQUEST_CHOOSE_FILE] = "choose-file",
        [QP_REQUEST_FULLSCREEN] = "fullscreen",
        [QP_REQUEST_SAVE_FILE] = "save-file",
        [QP_REQUEST_CHOOSE_PROGRESS_FILE] = "choose-progress-file",
        [QP_REQUEST_SHOW_LICENCES] = "show-licences",
    };
    json_t *requests = json_array();

    for (QpRequest *request; (request = qp_session_take_request(session)) != NULL;) {
        json_array_append_new(requests,
                              json_pack("{s:s, s:o*, s:o*, s:b}", "kind", kinds[request->kind],
                                        "heading", qp_web_json_text(request->heading), "text",
                                        qp_web_json_text(request->text), "isOn", request->is_on));
        qp_request_free(request);
    }
    return requests;
}

/* Returns an Update, as script/screen.ts declares it. */
QP_WEB_EXPORT const char *qp_web_update(void)
{
    const QpScreen *screen = qp_session_screen(session);
    json_t *shown = qp_web_screen_to_json(screen);

    if (screen->page != shown_page)
        g_hash_table_remove_all(shown_rows);
    qp_node_replace(&shown_page, qp_node_ref(screen->page));
    qp_node_replace(&shown_backdrop, qp_node_ref(screen->backdrop));
    return qp_web_return_json(
        json_pack("{s:o, s:s*, s:i, s:o}", "screen", shown, "status", qp_session_status(session),
                  "level", (int)qp_session_level_number(session), "requests", take_requests()));
}

/* Returns a row of a list, or JSON's null if it has gone. */
QP_WEB_EXPORT const char *qp_web_row(const char *list_id, guint index)
{
    QpNode *row = qp_session_row(session, list_id, index);
    if (row == NULL)
        return qp_web_return_json(json_null());

    g_hash_table_insert(shown_rows, GUINT_TO_POINTER(index), row);
    return qp_web_return_json(qp_web_node_to_json(row));
}

QP_WEB_EXPORT bool qp_web_needs_ticks(void)
{
    return qp_session_needs_ticks(session);
}

QP_WEB_EXPORT void qp_web_tick(float seconds)
{
    qp_session_tick(session, seconds);
}

QP_WEB_EXPORT void qp_web_save(void)
{
    qp_session_save(session);
}

QP_WEB_EXPORT void qp_web_go_to_level(guint number)
{
    qp_session_go_to_level(session, number);
}

QP_WEB_EXPORT void qp_web_note_fullscreen(bool is_on)
{
    qp_session_note_fullscreen(session, is_on);
}

QP_WEB_EXPORT void qp_web_note_window_size(float width, float height)
{
    qp_session_note_window_size(session, (vec2s){{width, height}});
}
