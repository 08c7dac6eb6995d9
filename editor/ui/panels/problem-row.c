#include "ui/panels/problem-row.h"

#include "base/i18n.h"
#include "play/captions.h"

static void set_status(GtkImage *image, const char *status)
{
    gtk_image_set_from_icon_name(image, g_str_equal(status, "success") ? "qipan-passed-symbolic"
                                                                       : "qipan-problem-symbolic");
    gtk_widget_set_css_classes(GTK_WIDGET(image), (const char *[]){status, NULL});
}

bool qp_problem_is_reminder(const QpProblem *problem)
{
    return problem->check == &qp_no_solution_check || problem->check == &qp_unused_definition_check;
}

GtkWidget *qp_problem_row_new(const QpProblem *problem)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *icon = gtk_image_new();
    g_autofree char *sentence = qp_caption_capitalised(problem->message);
    g_autofree char *file =
        problem->file != NULL ? g_filename_display_basename(problem->file) : NULL;
    g_autofree char *source = g_strjoin(" · ", problem->check->name, file, NULL);
    GtkWidget *check = gtk_label_new(source);

    set_status(GTK_IMAGE(icon),
               qp_problem_is_reminder(problem) ? "dim-label" : qp_check_severity(problem->check));
    gtk_widget_add_css_class(check, "dim-label");
    gtk_box_append(GTK_BOX(box), icon);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", sentence, "xalign", 0.0, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(box), check);
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text", sentence,
                        "activatable",
                        qp_cell_is_set(problem->cell) || problem->check->concerns_solutions ||
                            problem->record != NULL || problem->file != NULL,
                        NULL);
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
    set_status(image, problems->errors > 0 ? "error" : status);
}
