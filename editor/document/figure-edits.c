#include "document/figure-edits.h"

#include "render/model-choice.h"

void qp_card_compose_figure(QpLevel *level, const QpRecordPath *card_path)
{
    const QpRecord *card = qp_record_path_get(level, card_path);

    if (qp_record_find_child(card, &qp_figure_parts_type) == NULL) {
        QpRecord *edited = qp_record_copy_to_edit(card);
        QpFigureParts *figure = (QpFigureParts *)qp_record_new(&qp_figure_parts_type);

        figure->design = qp_card_figure_design(qp_as_card(card));
        g_ptr_array_insert(edited->children, 0, figure);
        qp_record_path_put(level, *card_path, edited);
    }
    qp_record_path_set_field(level, card_path, "model", NULL, NULL);
}

void qp_figure_reset_creature_colours(QpLevel *level, const QpRecordPath *figure_path)
{
    if (qp_body_is_person(qp_as_figure_parts(qp_record_path_get(level, figure_path))->design.body))
        return;
    qp_record_path_set_field(level, figure_path, "colour", NULL, NULL);
    qp_record_path_set_field(level, figure_path, "trim-colour", NULL, NULL);
}
