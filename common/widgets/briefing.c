#include "widgets/briefing.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "widgets/deck-picker.h"
#include "widgets/level-preview.h"

struct _QpBriefing {
    GtkBox parent;
    GtkWidget *diorama_frame, *begin_button;
    QpLevelPreview *diorama;
    GtkLabel *number_label, *level_label, *briefing_label;
    QpDeckPicker *picker;
};

G_DEFINE_FINAL_TYPE(QpBriefing, qp_briefing, GTK_TYPE_BOX)

static guint begun_signal;

static void on_deck_changed(QpBriefing *self)
{
    gtk_widget_set_sensitive(self->begin_button, qp_deck_picker_is_legal(self->picker));
}

static void on_begin(QpBriefing *self)
{
    g_signal_emit(self, begun_signal, 0);
}

void qp_briefing_show(QpBriefing *self, const QpCollection *collection, QpLoadout *loadout)
{
    qp_label_take_text(self->number_label, g_strdup_printf(_("Level %u of %u"), loadout->index + 1,
                                                           qp_collection_count(collection)));
    qp_label_take_text(self->level_label, qp_collection_title_of(collection, loadout->index));
    qp_label_show_or_hide(self->briefing_label,
                          qp_collection_briefing_of(collection, loadout->index));
    qp_level_preview_show(self->diorama, loadout->solution_setup);

    /* The cards need the whole width. */
    gtk_widget_set_visible(self->diorama_frame, loadout->card_rewards == NULL);
    qp_deck_picker_show(self->picker, loadout->level, loadout->card_rewards);
    on_deck_changed(self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(QP_BRIEFING(widget)->begin_button);
}

static void qp_briefing_class_init(QpBriefingClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->grab_focus = grab_focus;
    begun_signal = g_signal_new("begun", QP_TYPE_BRIEFING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
    g_type_ensure(QP_TYPE_DECK_PICKER);
    g_type_ensure(QP_TYPE_LEVEL_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/widgets/briefing.ui");
    gtk_widget_class_bind_template_child(widget_class, QpBriefing, diorama_frame);
    gtk_widget_class_bind_template_child(widget_class, QpBriefing, begin_button);
    gtk_widget_class_bind_template_child(widget_class, QpBriefing, diorama);
    gtk_widget_class_bind_template_child(widget_class, QpBriefing, number_label);
    gtk_widget_class_bind_template_child(widget_class, QpBriefing, level_label);
    gtk_widget_class_bind_template_child(widget_class, QpBriefing, briefing_label);
    gtk_widget_class_bind_template_child(widget_class, QpBriefing, picker);
    gtk_widget_class_bind_template_callback(widget_class, on_deck_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_begin);
}

static void qp_briefing_init(QpBriefing *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
