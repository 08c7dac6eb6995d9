#include "widgets/dialogue.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "render/figure.h"
#include "rules/story.h"
#include "widgets/long-text.h"
#include "widgets/scroller.h"
#include "widgets/swatch.h"

enum {
    PORTRAIT_SIZE = 104,
    MOST_TEXT_HEIGHT = 260,
    COLOUR_OF_NO_SIDE = 0x6b7286,
};

struct _QpDialogue {
    GtkBox parent;
    QpSwatch *portrait;
    GtkLabel *name, *words;
    GtkWidget *skip_button;
    QpPlayController *controller;
};

G_DEFINE_FINAL_TYPE(QpDialogue, qp_dialogue, GTK_TYPE_BOX)

/* A card that speaks without a unit wears the colour of one that is like it. */
static int side_of(const QpState *state, const QpEvent *line, int card)
{
    for (int piece = 0; line->piece < 0 && card >= 0 && piece < state->n_pieces; piece++) {
        if (state->pieces[piece].card == card)
            return state->pieces[piece].side;
    }
    return line->piece >= 0 ? state->pieces[line->piece].side : -1;
}

static void show_portrait(QpDialogue *self, const QpState *state, const QpEvent *line)
{
    const QpIndex *index = state->setup->index;
    const QpLevelEventEffect *say = qp_story_line(state->setup, line);
    int card = qp_story_speaker_card(state, line);
    int side = side_of(state, line, card);
    QpRgb colour = side >= 0 ? qp_side_colour_in(index, side) : COLOUR_OF_NO_SIDE;
    QpCardLook look = card >= 0 ? qp_card_look(index, qp_setup_card(state->setup, card), colour)
                                : (QpCardLook){QP_EMBLEM_STAR, QP_FRAME_SILVER, colour};

    if (say->emblem != QP_UNSET)
        look = (QpCardLook){(QpEmblem)say->emblem, look.frame, colour};
    if (say->art != NULL)
        look.art = qp_image_of(index, &say->clause.record);
    qp_swatch_show_card(self->portrait, look);
    gtk_widget_set_visible(GTK_WIDGET(self->portrait),
                           card >= 0 || say->emblem != QP_UNSET || look.art != 0);
}

void qp_dialogue_show(QpDialogue *self, QpPlayController *controller)
{
    const QpEvent *line = qp_controller_dialogue_line(controller);

    self->controller = controller;
    gtk_widget_set_visible(GTK_WIDGET(self), line != NULL);
    if (line == NULL)
        return;

    const QpLevelEventEffect *say = qp_story_line(qp_controller_state(controller)->setup, line);
    const char *speaker = qp_story_speaker_name(qp_controller_state(controller), line);
    show_portrait(self, qp_controller_state(controller), line);
    qp_label_take_text(self->name, speaker != NULL && say->name == NULL
                                       ? qp_caption_capitalised(speaker)
                                       : g_strdup(speaker));
    gtk_widget_set_visible(GTK_WIDGET(self->name), speaker != NULL);
    gtk_label_set_text(self->words, qp_say_text(say));
    gtk_widget_set_visible(self->skip_button, qp_controller_count_lines(controller) > 1);
}

static void read_on(QpDialogue *self)
{
    qp_controller_next_line(self->controller);
}

static void skip(QpDialogue *self)
{
    qp_controller_deselect(self->controller);
}

static GtkWidget *add_button(QpDialogue *self, GtkWidget *box, const char *label, const char *style,
                             GCallback act)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);

    gtk_widget_add_css_class(button, style);
    g_signal_connect_swapped(button, "clicked", act, self);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

static void qp_dialogue_class_init(QpDialogueClass *klass)
{
}

static void qp_dialogue_init(QpDialogue *self)
{
    GtkWidget *speech = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 4, "valign", GTK_ALIGN_END, NULL);
    GtkGesture *click = gtk_gesture_click_new();

    g_object_set(self, "spacing", 16, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END,
                 "visible", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "dialogue");
    self->portrait = qp_swatch_new(PORTRAIT_SIZE);
    self->name = qp_label_new_line("speaker");
    self->words = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "width-chars", 24, "max-width-chars", 48,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, NULL);
    qp_label_allow_prose(self->words);
    gtk_widget_set_valign(GTK_WIDGET(self->portrait), GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(GTK_WIDGET(self->words), "words");
    gtk_box_append(GTK_BOX(speech), GTK_WIDGET(self->name));
    gtk_box_append(GTK_BOX(speech), qp_scroller_new(GTK_WIDGET(self->words), MOST_TEXT_HEIGHT));
    self->skip_button = add_button(self, buttons, _("Skip"), "flat", G_CALLBACK(skip));
    add_button(self, buttons, _("Go On"), "suggested-action", G_CALLBACK(read_on));
    g_signal_connect_swapped(click, "released", G_CALLBACK(read_on), self);
    gtk_widget_add_controller(GTK_WIDGET(self->words), GTK_EVENT_CONTROLLER(click));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->portrait));
    gtk_box_append(GTK_BOX(self), speech);
    gtk_box_append(GTK_BOX(self), buttons);
}
