#include "play/screens/dialogue.h"

#include "play/captions.h"
#include "play/screens/parts.h"
#include "rules/story.h"

enum {
    PORTRAIT_SIZE = 168,
    MAX_SPEECH_HEIGHT = 150,
    COLOUR_OF_NO_SIDE = 0x6b7286,
};

/* Returns the side that has a card's id, or -1. */
static int namesake_side(const QpSetup *setup, int card)
{
    return card >= 0
               ? qp_index_find(setup->index, &qp_side_type, qp_setup_card(setup, card)->named.id)
               : -1;
}

static void add_portrait(QpNode *box, const QpState *state, const QpEvent *line)
{
    const QpIndex *index = state->setup->index;
    const QpLevelEventEffect *say = qp_story_line(state->setup, line);
    int card = qp_story_speaker_card(state, line);
    int piece = qp_story_speaker_piece(state, line);
    int side = piece >= 0 ? state->pieces[piece].side : namesake_side(state->setup, card);
    QpRgb colour = side >= 0 ? qp_side_colour_in(index, side) : COLOUR_OF_NO_SIDE;
    QpCardLook look = card >= 0 ? qp_card_look(index, qp_setup_card(state->setup, card), colour)
                                : (QpCardLook){QP_EMBLEM_STAR, QP_FRAME_SILVER, colour};

    if (say->emblem != QP_UNSET)
        look = (QpCardLook){(QpEmblem)say->emblem, look.frame, colour};
    if (say->art != NULL)
        look.art = qp_image_of(index, &say->clause.record);

    QpNode portrait = qp_emblem_picture(look, PORTRAIT_SIZE);
    portrait.style = "portrait";
    portrait.placement.down = QP_ALIGN_END;
    if (card >= 0 || say->emblem != QP_UNSET || look.art != 0)
        qp_node_add(box, portrait);
}

static void add_buttons(QpNode *speech, QpPlayController *controller)
{
    QpNode *buttons = qp_node_add(
        speech, (QpNode){QP_NODE_BOX, "buttons", .style = "dialogue-buttons", QP_PLACED(END, END)});
    QpNode skip = qp_button_for(QP_COMMAND_SKIP_DIALOGUE, true);
    QpNode go_on = qp_button_for(QP_COMMAND_NEXT_LINE, true);

    skip.style = "flat";
    go_on.style = "suggested-action";
    if (qp_controller_count_lines(controller) > 1)
        qp_node_add(buttons, skip);
    qp_node_add(buttons, go_on);
}

static void add_speech(QpNode *box, QpPlayController *controller, const QpEvent *line)
{
    const QpState *state = qp_controller_state(controller);
    const QpLevelEventEffect *say = qp_story_line(state->setup, line);
    const char *speaker = qp_story_speaker_name(state, line);
    QpNode *column = qp_node_add(
        box, (QpNode){QP_NODE_BOX, "column", .passes_pointer = true,
                      .placement = {.down = QP_ALIGN_END, .grows_across = true}, QP_COLUMN});

    if (speaker != NULL) {
        g_autofree char *name =
            say->name == NULL ? qp_caption_capitalised(speaker) : g_strdup(speaker);
        qp_node_add(column, (QpNode){QP_NODE_TEXT, "speaker", .style = "speaker", .text = name,
                                     QP_PLACED(START, FILL),
                                     .label = {QP_TEXT_FLOW_TRUNCATE, .max_chars = 36}});
    }

    QpNode *speech =
        qp_node_add(column, (QpNode){QP_NODE_BOX, "speech", .style = "plate speech", QP_COLUMN});
    QpNode *scroll = qp_node_add(
        speech, (QpNode){QP_NODE_SCROLL, "scroll", .scroll.max_height = MAX_SPEECH_HEIGHT});
    qp_node_add(scroll, (QpNode){QP_NODE_TEXT, "line", .style = "prose", .text = qp_say_text(say),
                                 .command = {QP_COMMAND_NEXT_LINE},
                                 .label = {QP_TEXT_FLOW_PROSE, .min_chars = 12, .max_chars = 1,
                                           .is_announced = true}});
    add_buttons(speech, controller);
}

QpNode *qp_dialogue_node(QpPlayController *controller)
{
    const QpEvent *line = qp_controller_dialogue_line(controller);
    if (line == NULL)
        return NULL;

    QpNode *box =
        qp_node_new((QpNode){QP_NODE_BOX, "dialogue", .style = "dialogue", .passes_pointer = true});
    add_portrait(box, qp_controller_state(controller), line);
    add_speech(box, controller, line);
    return box;
}
