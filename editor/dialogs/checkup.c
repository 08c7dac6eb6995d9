#include "dialogs/checkup.h"

#include "analysis/validate.h"
#include "base/errand.h"
#include "base/i18n.h"
#include "document/game.h"
#include "forms/rows.h"
#include "panels/problem-row.h"
#include "play/captions.h"
#include "play/dialogs.h"

enum {
    MOST_PROBLEMS_A_LEVEL = 5,
    MOST_LEVELS_LISTED = 100, /* of a longer game, only that many with problems */
};

/* Of one level, or of the game's own file. It is counted, since each of its rows holds it. */
typedef struct {
    QpCollection *game;
    guint position;
    const char *path;
    char *title;
    QpProblems *problems;
    QpSolutionTally tally;
} Verdict;

typedef struct {
    GtkWindow *editor;
    QpCheckupChoice chosen;
    QpCollection *game;
    GtkLabel *summary;
    GtkListBox *list;
    GCancellable *checking;
    guint n_checked, n_faulty, n_unproved;
    bool is_list_faulty;
} Checkup;

static Verdict *new_verdict(const QpCollection *game, guint position, const char *path)
{
    Verdict verdict = {qp_collection_ref(game), position, path, .problems = qp_problems_new()};
    return g_atomic_rc_box_dup(sizeof verdict, &verdict);
}

static void clear_verdict(gpointer data)
{
    Verdict *verdict = data;
    qp_collection_unref(verdict->game);
    g_free(verdict->title);
    qp_problems_free(verdict->problems);
}

static void release_verdict(gpointer verdict)
{
    g_atomic_rc_box_release_full(verdict, clear_verdict);
}

static void judge(gpointer data, GCancellable *cancellable)
{
    Verdict *verdict = data;
    g_autoptr(QpLevel) level =
        qp_collection_open(verdict->game, verdict->position, verdict->problems);
    g_autofree char *title = qp_collection_title_of(verdict->game, verdict->position);
    QpReview review = {.advises = true, .simulates = true, .cancellable = cancellable};

    verdict->title = qp_collection_kind(verdict->game) == QP_COLLECTION_GAME
                         ? g_strdup_printf("%u. %s", verdict->position + 1, title)
                         : g_steal_pointer(&title);
    if (level != NULL)
        verdict->tally = qp_review_level(level, review, verdict->problems);
}

static bool lacks_solution(const Verdict *verdict)
{
    for (guint i = 0; i < verdict->problems->listed->len; i++) {
        if (qp_problems_get(verdict->problems, i)->check == QP_CHECK_NO_SOLUTION)
            return true;
    }
    return false;
}

static char *word_verdict(const Verdict *verdict)
{
    guint count = qp_problems_count_pressing(verdict->problems);
    guint won = verdict->tally.won;

    if (count > 0)
        return g_strdup_printf(ngettext("%u problem", "%u problems", count), count);
    if (won > 0)
        return g_strdup_printf(ngettext("%u solution wins", "%u solutions win", won), won);
    return g_strdup(lacks_solution(verdict) ? _("No solution yet") : _("No problems"));
}

static GtkWidget *new_level_row(const Verdict *verdict)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *icon = gtk_image_new();
    GtkLabel *title = qp_label_new_line("heading");
    g_autofree char *words = word_verdict(verdict);

    qp_status_icon_sum_up(GTK_IMAGE(icon), verdict->problems);
    if (qp_problems_count_pressing(verdict->problems) == 0 && lacks_solution(verdict))
        gtk_widget_set_css_classes(icon, (const char *[]){"dim-label", NULL});
    g_object_set(title, "label", verdict->title, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(box), icon);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(title));
    gtk_box_append(GTK_BOX(box), gtk_label_new(words));
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "css-classes",
                        (const char *[]){"verdict", "activatable", NULL}, NULL);
}

static void add_row(Checkup *self, GtkWidget *row, Verdict *verdict, const QpProblem *problem)
{
    g_object_set_data_full(G_OBJECT(row), "verdict", g_atomic_rc_box_acquire(verdict),
                           release_verdict);
    g_object_set_data(G_OBJECT(row), "problem", (gpointer)problem);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    gtk_list_box_append(self->list, row);
}

static void list_verdict(Checkup *self, Verdict *verdict)
{
    guint n_rows = 0;

    add_row(self, new_level_row(verdict), verdict, NULL);
    for (guint i = 0; i < verdict->problems->listed->len; i++) {
        const QpProblem *problem = qp_problems_get(verdict->problems, i);
        if (!qp_problem_is_reminder(problem) && n_rows++ < MOST_PROBLEMS_A_LEVEL)
            add_row(self, qp_problem_row_new(problem), verdict, problem);
    }
}

static char *sum_up(const Checkup *self)
{
    guint count = self->n_checked;

    if (self->n_faulty > 0)
        return g_strdup_printf(_("Levels with problems: %u of %u"), self->n_faulty, count);
    if (self->is_list_faulty)
        return g_strdup(_("The game’s own file has problems"));
    if (self->n_unproved > 0)
        return g_strdup_printf(_("No problems. Levels with no solution yet: %u of %u"),
                               self->n_unproved, count);
    return g_strdup(_("No problems"));
}

static void check_next(Checkup *self);

static void on_judged(gpointer checkup, gpointer verdict)
{
    Checkup *self = checkup;
    bool is_faulty = qp_problems_count_pressing(((Verdict *)verdict)->problems) > 0;

    self->n_checked++;
    self->n_faulty += is_faulty;
    self->n_unproved += lacks_solution(verdict);
    if (is_faulty ? self->n_faulty <= MOST_LEVELS_LISTED
                  : qp_collection_count(self->game) <= MOST_LEVELS_LISTED)
        list_verdict(self, verdict);
    check_next(self);
}

static void check_next(Checkup *self)
{
    static const QpErrand errand = {judge, on_judged, release_verdict};
    guint count = qp_collection_count(self->game);

    if (self->n_checked == count) {
        qp_label_take_text(self->summary, sum_up(self));
        return;
    }
    qp_label_take_text(self->summary,
                       g_strdup_printf(_("Checking level %u of %u…"), self->n_checked + 1, count));
    qp_errand_start(&self->checking, &errand, self,
                    new_verdict(self->game, self->n_checked,
                                qp_collection_path_of(self->game, self->n_checked)));
}

static void check_list(Checkup *self)
{
    Verdict *verdict = new_verdict(self->game, 0, qp_collection_path(self->game));

    verdict->title = g_filename_display_basename(verdict->path);
    qp_check_listing(self->game, verdict->problems);
    self->is_list_faulty = qp_problems_count_pressing(verdict->problems) > 0;
    if (self->is_list_faulty)
        list_verdict(self, verdict);
    release_verdict(verdict);
}

/* The window goes first, so that opening the level may show a dialog of its own. */
static void on_row_activated(const Checkup *self, GObject *row)
{
    Verdict *verdict = g_atomic_rc_box_acquire(g_object_get_data(row, "verdict"));
    const QpProblem *problem = g_object_get_data(row, "problem");
    QpCheckupChoice chosen = self->chosen;
    GtkWindow *editor = self->editor;

    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(row))));
    chosen(editor, verdict->path, problem);
    release_verdict(verdict);
}

static void stop(Checkup *self)
{
    qp_errand_cancel(&self->checking);
}

static void free_checkup(gpointer data)
{
    qp_collection_unref(((Checkup *)data)->game);
    g_free(data);
}

static void show(Checkup *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->summary = qp_label_new_line("title-4");
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "problems");
    gtk_widget_add_css_class(box, "checkup");
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->summary));
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
    g_object_set_data_full(G_OBJECT(box), "checkup", self, free_checkup);
    g_signal_connect_swapped(box, "unrealize", G_CALLBACK(stop), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    qp_page_dialog_show(self->editor, _("Check"), box);
}

void qp_checkup_run(GtkWindow *editor, QpBench *bench, QpCheckupChoice chosen)
{
    g_autofree char *path = qp_game_file_of(qp_bench_document(bench));
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpCollection *game = path != NULL
                             ? qp_game_as_edited(qp_bench_workspace(bench), path, problems)
                             : qp_collection_for_level(qp_level_copy(qp_bench_level(bench)), NULL);
    if (game == NULL) {
        qp_dialog_tell_refused(editor, path, problems);
        return;
    }

    Checkup *self = g_memdup2(&(Checkup){editor, chosen, game}, sizeof *self);
    show(self);
    if (qp_collection_kind(game) == QP_COLLECTION_GAME)
        check_list(self);
    check_next(self);
}
