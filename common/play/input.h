/* Keys, pointer buttons and touches, as a front end reports them. */
#pragma once

#include <glib.h>

typedef enum {
    QP_BUTTON_PRIMARY,
    QP_BUTTON_MIDDLE,
    QP_BUTTON_SECONDARY,
} QpButton;

typedef enum {
    QP_TOUCH_DOWN,
    QP_TOUCH_MOVED,
    QP_TOUCH_UP,
    QP_TOUCH_CANCELLED,
} QpTouchPhase;

/* Flags for the keys that are held. */
typedef enum {
    QP_MODIFIER_NONE = 0,
    QP_MODIFIER_SHIFT = 1 << 0,
    QP_MODIFIER_CONTROL = 1 << 1,
    QP_MODIFIER_ALT = 1 << 2, /* Alt or Super */
} QpModifiers;

/* A lower-case ASCII character, such as 'w' or ' ', or one of the values below. */
typedef int QpKey;

enum {
    QP_KEY_OTHER = 0,
    QP_KEY_ENTER = 128,
    QP_KEY_ESCAPE,
    QP_KEY_TAB,
    QP_KEY_BACKSPACE,
    QP_KEY_SHIFT,
    QP_KEY_LEFT,
    QP_KEY_RIGHT,
    QP_KEY_UP,
    QP_KEY_DOWN,
    QP_KEY_HOME,
    QP_KEY_END,
    QP_KEY_PAGE_UP,
    QP_KEY_F1,
    QP_KEY_F2,
    QP_KEY_F3,
    QP_KEY_F11,
};
