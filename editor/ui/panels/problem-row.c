#include "ui/panels/problem-row.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "ui/forms/rows.h"
#include "widgets/labels.h"
#include "widgets/long-text.h"

struct _QpProblemRow {
    AdwActionRow parent;
    GtkImage *icon;
    GtkLabel *source;
};

G_DEFINE_FINAL_TYPE(QpProblemRow, qp_problem_row, ADW_TYPE_ACTION_ROW)

void qp_status_icon_show(GtkImage *image, const char *status)
{
    gtk_image_set_from_icon_name(image, g_str_equal(status, "success") ? "qipan-passed-symbolic"
                                                                       : "qipan-problem-symbolic");
    gtk_widget_set_css_classes(GTK_WIDGET(image), (const char *[]){status, NULL});
}

bool qp_problem_is_reminder(const QpProblem *problem)
{
    return problem->check == &qp_no_solution_check || problem->check == &qp_unused_definition_check;
}

static void qp_problem_row_class_init(QpProblemRowClass *klass)
{
}

static void qp_problem_row_init(QpProblemRow *self)
{
    self->icon = GTK_IMAGE(gtk_image_new());
    self->source = GTK_LABEL(gtk_label_new(NULL));
    gtk_widget_add_css_class(GTK_WIDGET(self->source), "dim-label");
    adw_action_row_set_title_lines(ADW_ACTION_ROW(self), 1);
    adw_action_row_add_prefix(ADW_ACTION_ROW(self), GTK_WIDGET(self->icon));
    adw_action_row_add_suffix(ADW_ACTION_ROW(self), GTK_WIDGET(self->source));
}

void qp_problem_row_show(QpProblemRow *self, const QpProblem *problem)
{
    g_autofree char *sentence = qp_caption_capitalised(problem->message);
    g_autofree char *file =
        problem->file != NULL ? g_filename_display_basename(problem->file) : NULL;

    qp_status_icon_show(self->icon, qp_problem_is_reminder(problem)
                                        ? "dim-label"
                                        : qp_check_severity(problem->check));
    qp_row_set_title(ADW_PREFERENCES_ROW(self), sentence);
    qp_widget_set_tooltip(GTK_WIDGET(self), sentence);
    qp_label_take_text(self->source, g_strjoin(" · ", problem->check->name, file, NULL));
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(self),
                                     qp_cell_is_set(problem->cell) ||
                                         problem->check->concerns_solutions ||
                                         problem->record != NULL || problem->file != NULL);
}

GtkWidget *qp_problem_row_new(const QpProblem *problem)
{
    QpProblemRow *self = g_object_new(QP_TYPE_PROBLEM_ROW, NULL);

    qp_problem_row_show(self, problem);
    return GTK_WIDGET(self);
}

guint qp_problems_count_urgent(const QpProblems *problems)
{
    guint count = problems->errors + problems->warnings;

    for (guint i = 0; i < problems->listed->len; i++)
        count -= qp_problem_is_reminder(qp_problems_get(problems, i));
    return count;
}

char *qp_problems_describe_count(guint count)
{
    return count > 0 ? g_strdup_printf(ngettext("%u problem", "%u problems", count), count)
                     : g_strdup(_("No problems"));
}

void qp_status_icon_show_worst(GtkImage *image, const QpProblems *problems)
{
    const char *status = qp_problems_count_urgent(problems) > 0 ? "warning" : "success";
    qp_status_icon_show(image, problems->errors > 0 ? "error" : status);
}
