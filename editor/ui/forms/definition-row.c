#include "ui/forms/definition-row.h"

#include "play/card-faces.h"
#include "render/figure.h"
#include "ui/forms/labels.h"
#include "widgets/face-view.h"
#include "widgets/labels.h"
#include "widgets/swatch.h"

enum {
    SWATCH_SIZE = 28,
    SHAPE_HEIGHT = 36,
    CARD_COLOUR = 0x3577dc,
};

struct _QpDefinitionRow {
    GtkBox parent;
    QpSwatch *swatch;
    QpFaceView *shape;
    GtkLabel *name;
};

G_DEFINE_FINAL_TYPE(QpDefinitionRow, qp_definition_row, GTK_TYPE_BOX)

void qp_definition_row_show(QpDefinitionRow *self, const QpIndex *index, QpGridKind kind,
                            const QpRecord *record)
{
    const QpTerrain *terrain = qp_as_terrain(record);
    const QpCard *card = qp_as_card(record);
    g_autoptr(QpFace) shape =
        qp_as_shape(record) != NULL ? qp_face_for_shape(qp_as_shape(record), kind) : NULL;

    qp_label_take_text(self->name, qp_record_label(record));
    if (terrain != NULL)
        qp_swatch_show_terrain(self->swatch, index, terrain);
    else if (card != NULL)
        qp_swatch_show_card(self->swatch, qp_card_look(index, card, CARD_COLOUR));
    else if (shape != NULL)
        qp_face_view_show(self->shape, shape);
    gtk_widget_set_visible(GTK_WIDGET(self->swatch), terrain != NULL || card != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->shape), shape != NULL);
}

static void qp_definition_row_class_init(QpDefinitionRowClass *klass)
{
}

static void qp_definition_row_init(QpDefinitionRow *self)
{
    self->swatch = qp_swatch_new(SWATCH_SIZE);
    self->shape = qp_face_view_new(SHAPE_HEIGHT);
    self->name = qp_label_new_line(NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->shape), FALSE);
    gtk_box_set_spacing(GTK_BOX(self), 8);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->swatch));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->shape));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->name));
}
