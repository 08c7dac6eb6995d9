#include "screen-json.h"

#include "base/display-text.h"
#include "node-drawing.h"
#include "return-value.h"

static const char *const kinds[] = {
    [QP_NODE_BOX] = "box",     [QP_NODE_OVERLAY] = "overlay", [QP_NODE_SCROLL] = "scroll",
    [QP_NODE_GRID] = "grid",   [QP_NODE_TEXT] = "text",       [QP_NODE_BUTTON] = "button",
    [QP_NODE_MENU] = "menu",   [QP_NODE_POPUP] = "popup",     [QP_NODE_NUMBER] = "number",
    [QP_NODE_METER] = "meter", [QP_NODE_CARD] = "card",       [QP_NODE_PICTURE] = "picture",
    [QP_NODE_LIST] = "list",   [QP_NODE_BOARD] = "board",
};
static const char *const aligns[] = {[QP_ALIGN_FILL] = "fill",
                                     [QP_ALIGN_START] = "start",
                                     [QP_ALIGN_CENTRE] = "centre",
                                     [QP_ALIGN_END] = "end"};
static const char *const flows[] = {[QP_TEXT_FLOW_PLAIN] = "plain",
                                    [QP_TEXT_FLOW_TRUNCATE] = "truncate",
                                    [QP_TEXT_FLOW_WRAP] = "wrap",
                                    [QP_TEXT_FLOW_PROSE] = "prose"};
static const char *const button_kinds[] = {
    [QP_BUTTON_PLAIN] = "plain", [QP_BUTTON_TOGGLE] = "toggle", [QP_BUTTON_RADIO] = "radio"};
static const char *const sources[] = {
    [QP_PICTURE_OF_ICON] = "icon",           [QP_PICTURE_OF_COLOUR] = "colour",
    [QP_PICTURE_OF_EMBLEM] = "emblem",       [QP_PICTURE_OF_LEVEL] = "level",
    [QP_PICTURE_OF_SETUP] = "setup",         [QP_PICTURE_OF_COVER] = "cover",
    [QP_PICTURE_OF_BACKDROP] = "backdrop",   [QP_PICTURE_OF_MAP_STOP] = "map-stop",
    [QP_PICTURE_OF_LANDSCAPE] = "landscape",
};

static json_t *text_to_json(const char *text, QpTextLimit limit)
{
    g_autofree char *shown = text != NULL ? qp_text_for_display(text, limit) : NULL;
    return qp_web_json_text(shown);
}

static json_t *placement_to_json(QpPlacement at)
{
    return json_pack("{s:s, s:s, s:b, s:b, s:i, s:i, s:i, s:i, s:b}", "across", aligns[at.across],
                     "down", aligns[at.down], "growsAcross", at.grows_across, "growsDown",
                     at.grows_down, "column", at.column, "row", at.row, "columnSpan",
                     MAX(at.column_span, 1), "indent", at.indent, "sizesParent", at.sizes_parent);
}

static json_t *drawn_members(const QpNode *node)
{
    g_autofree char *key = qp_web_drawing_key(node);

    if (node->kind == QP_NODE_CARD)
        return json_pack("{s:o, s:i, s:f}", "drawing", qp_web_json_text(key), "height",
                         node->card.height, "aspect", qp_face_aspect(node->card.face));
    return json_pack("{s:o, s:s, s:i, s:i, s:f}", "drawing", qp_web_json_text(key), "source",
                     sources[node->picture.source], "width", node->picture.width, "height",
                     node->picture.height, "aspect", (double)node->picture.aspect);
}

/* Returns the members that only this kind of node has. */
static json_t *own_members(const QpNode *node)
{
    switch (node->kind) {
    case QP_NODE_BOX:
        return json_pack("{s:b, s:b, s:b}", "isColumn", node->box.is_column, "isEven",
                         node->box.is_even, "wraps", node->box.wraps);
    case QP_NODE_SCROLL:
        return json_pack("{s:i, s:b}", "maxHeight", node->scroll.max_height, "isSideways",
                         node->scroll.is_sideways);
    case QP_NODE_GRID:
        return json_pack("{s:i, s:b}", "maxColumns", node->grid.max_columns, "isHand",
                         node->grid.is_hand);
    case QP_NODE_TEXT:
        return json_pack("{s:s, s:s, s:i, s:i, s:i, s:b}", "flow", flows[node->label.flow], "align",
                         aligns[node->label.align], "minChars", node->label.min_chars, "maxChars",
                         node->label.max_chars, "maxLines", node->label.max_lines, "isAnnounced",
                         node->label.is_announced);
    case QP_NODE_BUTTON:
        return json_pack("{s:s, s:b}", "buttonKind", button_kinds[node->button.kind], "isOn",
                         node->button.is_on);
    case QP_NODE_NUMBER:
        return json_pack("{s:i, s:i, s:i, s:i, s:b}", "value", node->number.value, "min",
                         node->number.min, "max", node->number.max, "step",
                         MAX(node->number.step, 1), "isSlider", node->number.is_slider);
    case QP_NODE_METER:
        return json_pack("{s:f, s:f, s:i}", "share", (double)node->meter.share, "laggingShare",
                         (double)node->meter.lagging_share, "colour", (int)node->meter.colour);
    case QP_NODE_CARD:
    case QP_NODE_PICTURE:
        return drawn_members(node);
    case QP_NODE_LIST:
        return json_pack("{s:i, s:i, s:b}", "count", (int)node->list.count, "selected",
                         (int)node->list.selected, "isSideways", node->list.is_sideways);
    case QP_NODE_BOARD:
        return json_pack("{s:b}", "hasCameraButtons", node->board.has_camera_buttons);
    case QP_NODE_OVERLAY:
    case QP_NODE_MENU:
    case QP_NODE_POPUP:
        break;
    }
    return json_object();
}

static json_t *command_to_json(QpCommand command)
{
    return command.kind == QP_COMMAND_NONE
               ? NULL
               : json_pack("{s:i, s:i, s:i}", "kind", command.kind, "index", command.index, "value",
                           command.value);
}

json_t *qp_web_node_to_json(const QpNode *node)
{
    if (node == NULL)
        return NULL;

    bool is_prose = node->kind == QP_NODE_TEXT && node->label.flow == QP_TEXT_FLOW_PROSE;

    /* Restart's tooltip names Ctrl+R, which in a browser reloads the page. */
    const char *tooltip =
        node->command.kind == QP_COMMAND_RESTART ? node->accessible_name : node->tooltip;
    json_t *children = json_array();
    for (guint i = 0; i < qp_node_count_children(node); i++)
        json_array_append_new(children, qp_web_node_to_json(qp_node_child(node, i)));

    json_t *object =
        json_pack("{s:s, s:I, s:o*, s:i, s:s*, s:o*, s:s*, s:o*, s:o*, s:o*, s:b, s:b, s:b, s:b, "
                  "s:f, s:o, s:o}",
                  "kind", kinds[node->kind], "address", (json_int_t)(guintptr)node, "id",
                  qp_web_json_text(node->id), "index", node->index, "style", node->style, "text",
                  text_to_json(node->text, is_prose ? QP_TEXT_PROSE : QP_TEXT_CAPTION), "icon",
                  node->icon, "tooltip", text_to_json(tooltip, QP_TEXT_CAPTION), "accessibleName",
                  text_to_json(node->accessible_name, QP_TEXT_NAME), "command",
                  command_to_json(node->command), "isDisabled", node->is_disabled, "ignoresPointer",
                  node->ignores_pointer, "passesPointer", node->passes_pointer, "takesFocus",
                  node->takes_focus, "fade", (double)node->fade, "placement",
                  placement_to_json(node->placement), "children", children);
    json_object_update_new(object, own_members(node));
    return object;
}

static json_t *metrics_to_json(QpScreenMetrics metrics)
{
    return json_pack("{s:s, s:f, s:f}", "layout", qp_screen_layout_name(metrics.layout), "scale",
                     (double)metrics.scale, "pictureScale", (double)metrics.picture_scale);
}

static json_t *colours_to_json(QpScreenColours colours)
{
    return json_pack("{s:i, s:i, s:i, s:i}", "panel", (int)colours.panel, "accent",
                     (int)colours.accent, "text", (int)colours.text, "accentText",
                     (int)colours.accent_text);
}

json_t *qp_web_screen_to_json(const QpScreen *screen)
{
    return json_pack("{s:o*, s:o*, s:o, s:o*, s:o, s:o, s:s*, s:o, s:o}", "gameTitle",
                     text_to_json(screen->game_title, QP_TEXT_NAME), "title",
                     text_to_json(screen->title, QP_TEXT_NAME), "page",
                     qp_web_node_to_json(screen->page), "backdrop",
                     qp_web_node_to_json(screen->backdrop), "toolbarStart",
                     qp_web_node_to_json(screen->toolbar_start), "toolbarEnd",
                     qp_web_node_to_json(screen->toolbar_end), "focus", screen->focus, "metrics",
                     metrics_to_json(screen->metrics), "colours", colours_to_json(screen->colours));
}
