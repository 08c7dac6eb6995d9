/* Passes the page's commands, keys, pointer and fingers to the session. */
#include "front-end.h"
#include "host.h"

#include <string.h>

QP_WEB_EXPORT void qp_web_run(QpCommandKind kind, int index, int value)
{
    qp_session_run(qp_web_session(), (QpCommand){kind, index, value});
}

/* `name` is an ASCII character, or the name that a KeyboardEvent gives a key. */
static QpKey key_named(const char *name)
{
    static const struct {
        const char *name;
        QpKey key;
    } keys[] = {
        {"Enter", QP_KEY_ENTER},
        {"Escape", QP_KEY_ESCAPE},
        {"Tab", QP_KEY_TAB},
        {"Backspace", QP_KEY_BACKSPACE},
        {"Shift", QP_KEY_SHIFT},
        {"ArrowLeft", QP_KEY_LEFT},
        {"ArrowRight", QP_KEY_RIGHT},
        {"ArrowUp", QP_KEY_UP},
        {"ArrowDown", QP_KEY_DOWN},
        {"Home", QP_KEY_HOME},
        {"End", QP_KEY_END},
        {"PageUp", QP_KEY_PAGE_UP},
        {"F1", QP_KEY_F1},
        {"F2", QP_KEY_F2},
        {"F3", QP_KEY_F3},
        {"F11", QP_KEY_F11},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (g_str_equal(name, keys[i].name))
            return keys[i].key;
    }
    return strlen(name) == 1 ? g_ascii_tolower(*name) : QP_KEY_OTHER;
}

/* Some layouts need Shift to type a digit or a sign, so it is ignored with those. */
static bool is_shortcut(QpKey wanted, QpModifiers wanted_modifiers, QpKey key,
                        QpModifiers modifiers)
{
    bool ignores_shift = key < QP_KEY_ENTER && !g_ascii_isalpha((char)key);
    return key == wanted &&
           (ignores_shift ? modifiers & ~QP_MODIFIER_SHIFT : modifiers) == wanted_modifiers;
}

static bool run_command_shortcut(QpKey key, QpModifiers modifiers)
{
    for (QpCommandKind kind = QP_COMMAND_NONE + 1; kind < QP_N_COMMANDS; kind++) {
        for (const QpShortcut *shortcut = qp_command_info(kind)->shortcuts; shortcut->key != 0;
             shortcut++) {
            if (is_shortcut(shortcut->key, shortcut->modifiers, key, modifiers) &&
                qp_session_run(qp_web_session(), (QpCommand){kind, shortcut->index}))
                return true;
        }
    }
    return false;
}

static bool run_viewport_shortcut(QpKey key, QpModifiers modifiers)
{
    for (const QpViewportShortcut *shortcut = qp_viewport_shortcuts; shortcut->key != QP_KEY_OTHER;
         shortcut++) {
        if (is_shortcut(shortcut->key, shortcut->modifiers, key, modifiers)) {
            qp_viewport_run(qp_web_viewport(), shortcut->command, modifiers);
            return true;
        }
    }
    return false;
}

/*
 * `position_name` is what the key types on a US keyboard, and `typed_name` what it types for the
 * user. Returns whether the key was used.
 */
QP_WEB_EXPORT bool qp_web_key_pressed(const char *position_name, const char *typed_name,
                                      QpModifiers modifiers, bool is_on_board)
{
    QpKey position = key_named(position_name);
    QpKey typed = key_named(typed_name);

    /* Russian has no Latin letters, and French types its digits only with Shift. */
    bool is_by_position = typed == QP_KEY_OTHER || (position >= '1' && position <= '5');
    QpKey key = is_by_position ? position : typed;

    /* In Dvorak, E is at a position that flies the camera, and must still end the turn. */
    if (key != position && run_command_shortcut(key, modifiers))
        return true;
    return (is_on_board && (qp_viewport_key_pressed(qp_web_viewport(), position, modifiers) ||
                            run_viewport_shortcut(key, modifiers))) ||
           run_command_shortcut(key, modifiers);
}

QP_WEB_EXPORT void qp_web_key_released(const char *position_name)
{
    qp_viewport_key_released(qp_web_viewport(), key_named(position_name));
}

QP_WEB_EXPORT void qp_web_focus_left(void)
{
    qp_viewport_focus_left(qp_web_viewport());
}

QP_WEB_EXPORT void qp_web_note_keyboard_layout(void)
{
    qp_session_note_keyboard_layout(qp_web_session());
}

QP_WEB_EXPORT void qp_web_pointer_moved(float x, float y)
{
    qp_viewport_pointer_moved(qp_web_viewport(), (vec2s){{x, y}});
}

QP_WEB_EXPORT void qp_web_pointer_left(void)
{
    qp_viewport_pointer_left(qp_web_viewport());
}

QP_WEB_EXPORT void qp_web_button_pressed(QpButton button, float x, float y, QpModifiers modifiers)
{
    qp_viewport_button_pressed(qp_web_viewport(), button, (vec2s){{x, y}}, modifiers);
}

QP_WEB_EXPORT void qp_web_button_released(QpButton button)
{
    qp_viewport_button_released(qp_web_viewport(), button);
}

QP_WEB_EXPORT void qp_web_scroll(float notches)
{
    qp_viewport_scroll(qp_web_viewport(), notches);
}

QP_WEB_EXPORT void qp_web_touch(QpTouchPhase phase, int finger, float x, float y)
{
    qp_session_touch(qp_web_session(), phase, finger, (vec2s){{x, y}});
}

QP_WEB_EXPORT void qp_web_note_touch_screen(bool is_touch)
{
    qp_session_note_touch_screen(qp_web_session(), is_touch);
}

QP_WEB_EXPORT void qp_web_turn_camera(void)
{
    qp_viewport_run(qp_web_viewport(), QP_VIEWPORT_TURN_RIGHT, QP_MODIFIER_NONE);
}

QP_WEB_EXPORT void qp_web_toggle_top_down(void)
{
    qp_viewport_run(qp_web_viewport(), QP_VIEWPORT_TOGGLE_TOP_DOWN, QP_MODIFIER_NONE);
}

QP_WEB_EXPORT void qp_web_fit_camera(void)
{
    qp_viewport_run(qp_web_viewport(), QP_VIEWPORT_FIT, QP_MODIFIER_NONE);
}

QP_WEB_EXPORT bool qp_web_is_top_down(void)
{
    return qp_camera_controller_is_top_down(qp_viewport_camera(qp_web_viewport()));
}

QP_WEB_EXPORT bool qp_web_is_fitted(void)
{
    return qp_camera_controller_viewpoint(qp_viewport_camera(qp_web_viewport())).is_fitted;
}

QP_WEB_EXPORT void qp_web_press_card(int index, QpModifiers modifiers)
{
    qp_session_press_card(qp_web_session(), index, modifiers);
}

QP_WEB_EXPORT void qp_web_drag_card(float x, float y, bool is_touch)
{
    qp_session_drag_card(qp_web_session(), (vec2s){{x, y}}, is_touch);
}

QP_WEB_EXPORT void qp_web_release_card(float x, float y, float height)
{
    qp_session_release_card(qp_web_session(), (QpDragAnchor){{{x, y}}, height});
}
