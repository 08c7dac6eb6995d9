/* The fields of nodes that several screens use. Pass them to qp_node_add() or qp_node_new(). */
#pragma once

#include "play/screen.h"

/* Initialisers for the fields of a node. */
#define QP_COLUMN .box.is_column = true
#define QP_PLACED(horizontally, vertically) \
    .placement.across = QP_ALIGN_##horizontally, .placement.down = QP_ALIGN_##vertically

/* These two take the width that there is, and never widen their parent. `style` may be NULL. */
QpNode qp_one_line_text(const char *id, const char *style, const char *text);
QpNode qp_wrapped_text(const char *id, const char *style, const char *text);

/* A title in large type, cut short after `max_chars`. */
QpNode qp_title_text(const char *id, const char *text, int max_chars, QpAlign align);

/* An empty box that takes its parent's spare room. */
QpNode qp_spacer(void);

QpNode qp_icon_picture(const char *icon, int size);
QpNode qp_colour_dot(QpRgb colour);
QpNode qp_emblem_picture(QpCardLook look, int size);
QpNode qp_card_face(const QpFace *face, int height, float fade);

/* `width` is in pixels. */
QpNode qp_cover_picture(const QpCollection *collection, int width);
