#include "play/screens/parts.h"

enum {
    DOT_SIZE = 12,
};

static const float cover_aspect = 4.0F / 3;

QpNode qp_one_line_text(const char *id, const char *style, const char *text)
{
    return (QpNode){QP_NODE_TEXT,
                    id,
                    .style = style,
                    .text = text,
                    .placement.grows_across = true,
                    .label = {QP_TEXT_FLOW_TRUNCATE, .max_chars = 1, .max_lines = 1}};
}

QpNode qp_wrapped_text(const char *id, const char *style, const char *text)
{
    QpNode fields = qp_one_line_text(id, style, text);

    fields.label.flow = QP_TEXT_FLOW_WRAP;
    fields.label.max_lines = 0;
    return fields;
}

QpNode qp_title_text(const char *id, const char *text, int max_chars, QpAlign align)
{
    return (QpNode){QP_NODE_TEXT, id, .style = "large-title", .text = text,
                    .label = {QP_TEXT_FLOW_TRUNCATE, align, .max_chars = max_chars}};
}

QpNode qp_spacer(void)
{
    return (QpNode){QP_NODE_BOX, "spacer", .ignores_pointer = true,
                    .placement = {.grows_across = true, .grows_down = true}};
}

QpNode qp_icon_picture(const char *icon, int size)
{
    return (QpNode){QP_NODE_PICTURE, "icon", .icon = icon, QP_PLACED(CENTRE, CENTRE),
                    .picture = {QP_PICTURE_OF_ICON, size, size}};
}

QpNode qp_colour_dot(QpRgb colour)
{
    return (QpNode){QP_NODE_PICTURE, "colour", QP_PLACED(CENTRE, CENTRE),
                    .picture = {QP_PICTURE_OF_COLOUR, DOT_SIZE, DOT_SIZE, .look.colour = colour}};
}

QpNode qp_emblem_picture(QpCardLook look, int size)
{
    return (QpNode){QP_NODE_PICTURE, "emblem", QP_PLACED(CENTRE, CENTRE),
                    .picture = {QP_PICTURE_OF_EMBLEM, size, size, .look = look}};
}

QpNode qp_card_face(const QpFace *face, int height, float fade)
{
    return (QpNode){QP_NODE_CARD,
                    "face",
                    .accessible_name = face->name,
                    .fade = fade,
                    QP_PLACED(CENTRE, CENTRE),
                    .card = {face, height}};
}

QpNode qp_cover_picture(const QpCollection *collection, int width)
{
    return (QpNode){QP_NODE_PICTURE, "cover", .placement.across = QP_ALIGN_CENTRE,
                    .picture = {QP_PICTURE_OF_COVER, width, width * 3 / 4, cover_aspect,
                                .collection = collection}};
}
