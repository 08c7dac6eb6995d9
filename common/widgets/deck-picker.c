#include "widgets/deck-picker.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "play/card-faces.h"
#include "render/figure.h"
#include "widgets/face-view.h"

enum {
    MOST_IN_A_ROW = 9,
    FACE_HEIGHT = 150,
};

struct _QpDeckPicker {
    GtkBox parent;
    GtkLabel *tally;
    GtkFlowBox *cards;
    GArray *card_rewards; /* or NULL */
    int limit;
};

G_DEFINE_FINAL_TYPE(QpDeckPicker, qp_deck_picker, GTK_TYPE_BOX)

static guint changed_signal;

bool qp_deck_picker_is_legal(QpDeckPicker *self)
{
    return self->card_rewards == NULL ||
           qp_card_rewards_count_chosen(self->card_rewards) <= self->limit;
}

static void show_tally(QpDeckPicker *self)
{
    int count = qp_card_rewards_count_chosen(self->card_rewards);
    int excess = count - self->limit;

    qp_label_take_text(
        self->tally,
        excess > 0 ? g_strdup_printf(ngettext("Your deck: leave %d card behind",
                                              "Your deck: leave %d cards behind", (gulong)excess),
                                     excess)
                   : g_strdup_printf(ngettext("Your deck: %d of %d card",
                                              "Your deck: %d of %d cards", (gulong)self->limit),
                                     count, self->limit));
    gtk_widget_set_css_classes(GTK_WIDGET(self->tally),
                               (const char *[]){"heading", excess > 0 ? "error" : NULL, NULL});
}

static void on_spun(QpDeckPicker *self, GtkSpinButton *spin)
{
    GtkWidget *tile = gtk_widget_get_parent(GTK_WIDGET(spin));
    int position = gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(gtk_widget_get_parent(tile)));
    int count = gtk_spin_button_get_value_as_int(spin);

    g_array_index(self->card_rewards, QpCardReward, position).n_chosen = count;
    gtk_widget_set_opacity(gtk_widget_get_first_child(tile), count > 0 ? 1 : 0.35);
    show_tally(self);
    g_signal_emit(self, changed_signal, 0);
}

static void add_tile(QpDeckPicker *self, const QpLevel *level, const QpIndex *index,
                     const QpCardReward *card_reward)
{
    g_autoptr(QpFace) face = qp_face_for_card(qp_game_type_of(level), index, card_reward->card,
                                              qp_side_colour_in(index, 0));

    g_autofree char *origin =
        card_reward->n_won > 0 ? g_strdup_printf(_("%d won"), card_reward->n_won) : g_strdup("");
    GtkWidget *tile =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "halign",
                     GTK_ALIGN_CENTER, "name", card_reward->card->named.id, "tooltip-text",
                     *face->details != '\0' ? face->details : NULL, NULL);
    GtkWidget *spin = gtk_spin_button_new_with_range(0, card_reward->n_own + card_reward->n_won, 1);
    QpFaceView *view = qp_face_view_new(FACE_HEIGHT);

    qp_face_view_show(view, face);
    gtk_widget_set_halign(GTK_WIDGET(view), GTK_ALIGN_CENTER);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), card_reward->n_chosen);
    gtk_accessible_update_property(GTK_ACCESSIBLE(spin), GTK_ACCESSIBLE_PROPERTY_LABEL, face->name,
                                   -1);
    gtk_box_append(GTK_BOX(tile), GTK_WIDGET(view));
    gtk_box_append(GTK_BOX(tile), spin);
    gtk_box_append(GTK_BOX(tile), g_object_new(GTK_TYPE_LABEL, "label", origin, "css-classes",
                                               (const char *[]){"heading", NULL}, NULL));
    gtk_flow_box_append(self->cards, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", tile,
                                                  "focusable", FALSE, NULL));
    g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_spun), self);
    on_spun(self, GTK_SPIN_BUTTON(spin));
}

void qp_deck_picker_show(QpDeckPicker *self, const QpLevel *level, GArray *card_rewards)
{
    for (GtkWidget *tile; (tile = gtk_widget_get_first_child(GTK_WIDGET(self->cards))) != NULL;)
        gtk_flow_box_remove(self->cards, tile);
    g_clear_pointer(&self->card_rewards, g_array_unref);
    gtk_widget_set_visible(GTK_WIDGET(self), card_rewards != NULL);
    if (card_rewards == NULL)
        return;

    g_autoptr(QpIndex) index = qp_index_new(level);
    self->card_rewards = g_array_ref(card_rewards);
    self->limit = qp_card_rewards_limit(level);
    gtk_flow_box_set_max_children_per_line(self->cards, MIN(card_rewards->len, MOST_IN_A_ROW));
    for (guint i = 0; i < card_rewards->len; i++)
        add_tile(self, level, index, &g_array_index(card_rewards, QpCardReward, i));
}

static void finalize(GObject *object)
{
    g_clear_pointer(&QP_DECK_PICKER(object)->card_rewards, g_array_unref);
    G_OBJECT_CLASS(qp_deck_picker_parent_class)->finalize(object);
}

static void qp_deck_picker_class_init(QpDeckPickerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", QP_TYPE_DECK_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void qp_deck_picker_init(QpDeckPicker *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    self->tally = g_object_new(GTK_TYPE_LABEL, NULL);
    self->cards =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "halign", GTK_ALIGN_CENTER, "column-spacing", 6, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->tally));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->cards));
}
