#include "ui/panels/balance-charts.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "render/art/paint.h"
#include "render/figure.h"
#include "ui/forms/theme-colour.h"
#include "widgets/labels.h"

#include <math.h>

enum {
    MAX_BINS = 24,
};

/*
 * A bar of a chart. Its numbers are fractions of its full length, and an empty interval is not
 * drawn.
 */
typedef struct {
    QpRate rate;
    double band_low, band_high;
    const char *theme_colour; /* the name of its colour, or NULL for that of a side */
    QpRgb side_colour;
} Bar;

typedef struct {
    int n_bins;
    guint counts[MAX_BINS], most;
} Histogram;

static void set_text_colour(cairo_t *cr, GtkDrawingArea *area, double opacity)
{
    qp_cairo_set_theme_colour(cr, GTK_WIDGET(area), "window_fg_color", opacity);
}

static void fill_box(cairo_t *cr, double left, double top, double right, double bottom)
{
    cairo_rectangle(cr, left, top, right - left, bottom - top);
    cairo_fill(cr);
}

static void draw_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Bar *bar = data;
    int middle = height / 2;
    double low = floor(bar->rate.low * (width - 1));
    double high = floor(bar->rate.high * (width - 1));

    set_text_colour(cr, area, 0.1);
    fill_box(cr, 0, middle - 5, width, middle + 5);
    qp_cairo_set_theme_colour(cr, GTK_WIDGET(area), "success_bg_color", 0.45);
    fill_box(cr, bar->band_low * width, 0, bar->band_high * width, height);
    if (bar->theme_colour != NULL)
        qp_cairo_set_theme_colour(cr, GTK_WIDGET(area), bar->theme_colour, 1);
    else
        qp_cairo_set_colour(cr, bar->side_colour, 1);
    if (!isnan(bar->rate.value))
        fill_box(cr, 0, middle - 5, bar->rate.value * width, middle + 5);
    if (bar->rate.high > bar->rate.low) {
        set_text_colour(cr, area, 0.9);
        fill_box(cr, low, middle - 1, high, middle + 1);
        fill_box(cr, low, middle - 4, low + 1, middle + 4);
        fill_box(cr, high, middle - 4, high + 1, middle + 4);
    }
}

static void draw_histogram(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Histogram *histogram = data;
    double pitch = (double)width / histogram->n_bins;
    double gap = MAX(1, (pitch - 28) / 2);

    qp_cairo_set_theme_colour(cr, GTK_WIDGET(area), "accent_bg_color", 1);
    for (int i = 0; i < histogram->n_bins; i++)
        fill_box(cr, floor(i * pitch + gap),
                 height - 1 - ceil((double)(height - 1) * histogram->counts[i] / histogram->most),
                 floor((i + 1) * pitch + 1 - gap), height - 1);
    set_text_colour(cr, area, 0.4);
    fill_box(cr, 0, height - 1, width, height);
}

/* Takes ownership of `text`. */
static GtkWidget *new_label(char *text, double xalign, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", xalign, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    qp_label_take_text(GTK_LABEL(label), text);
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    return label;
}

/* Adds a row with a name, a bar and a number. Takes ownership of the strings. */
static void add_bar(GtkGrid *grid, int row, char *name, Bar bar, char *number, char *tip)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 24, "content-height", 16,
                                   "hexpand", TRUE, "tooltip-text", tip, NULL);
    GtkWidget *label = new_label(name, 0, NULL);

    gtk_label_set_max_width_chars(GTK_LABEL(label), 13);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_bar, g_memdup2(&bar, sizeof bar),
                                   g_free);
    gtk_grid_attach(grid, label, 0, row, 1, 1);
    gtk_grid_attach(grid, area, 1, row, 1, 1);
    gtk_grid_attach(
        grid,
        g_object_new(GTK_TYPE_LABEL, "label", number, "xalign", 1.0, "tooltip-text", tip, NULL), 2,
        row, 1, 1);
    g_free(number);
    g_free(tip);
}

static GtkGrid *new_chart(char *title, int n_columns)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 2, "valign",
                                 GTK_ALIGN_START, NULL);

    gtk_grid_attach(grid, new_label(title, 0, "heading"), 0, 0, n_columns, 1);
    return grid;
}

/* Adds a note below a chart's grid. GTK 4.22 warns if wrapping text is inside the grid. */
static void add_note(GtkBox *column, char *text, const char *style)
{
    GtkWidget *label = new_label(text, 0, style);

    g_object_set(label, "wrap", TRUE, "ellipsize", PANGO_ELLIPSIZE_NONE, "max-width-chars", 10,
                 NULL);
    gtk_box_append(column, label);
}

static char *describe_first_move(const QpBalance *balance)
{
    QpRate gain = qp_balance_first_move_advantage(balance);

    if (isnan(gain.value))
        return g_strdup(_("The advantage of moving first is unknown."));
    return g_strdup_printf(
        gain.low > 0 || gain.high < 0
            ? _("Moving first is worth %+.0f points (%+.0f to %+.0f).")
            : _("Moving first makes no clear difference: %+.0f points (%+.0f to %+.0f)."),
        100 * gain.value, 100 * gain.low, 100 * gain.high);
}

static void add_expectation(GtkBox *column, const QpBalance *balance,
                            const QpLevelAttributes *heading)
{
    static const char *const styles[] = {[QP_EXPECTATION_MET] = "success",
                                         [QP_EXPECTATION_MISSED] = "error",
                                         [QP_EXPECTATION_UNDECIDED] = "warning"};
    QpExpectation expectation = qp_balance_compare(balance, heading);

    add_note(column,
             g_strdup_printf(expectation == QP_EXPECTATION_MET ? _("As expected: %d to %d%%.")
                             : expectation == QP_EXPECTATION_MISSED
                                 ? _("Not the expected %d to %d%%.")
                                 : _("The expected %d to %d%% cannot be checked."),
                             heading->min_win_rate, heading->max_win_rate),
             styles[expectation]);
}

static GtkWidget *chart_outcomes(const QpBalance *balance, const QpLevel *level)
{
    GtkGrid *grid = new_chart(
        g_strdup_printf(ngettext("Outcome of %u game", "Outcomes of %u games", balance->n_games),
                        balance->n_games),
        3);
    g_autoptr(GArray) outcomes = qp_balance_endings(balance);
    const QpLevelAttributes *heading = qp_level_attributes(level);
    bool expects = qp_level_expects_win_rate(level);
    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));

    gtk_box_append(column, GTK_WIDGET(grid));
    for (guint i = 0; i < outcomes->len; i++) {
        const QpEndingRate *outcome = &g_array_index(outcomes, QpEndingRate, i);
        Bar bar = {outcome->rate, .theme_colour = outcome->side < 0 ? "light_5" : NULL};
        if (outcome->side >= 0)
            bar.side_colour = qp_side_colour_in(balance->setup->index, outcome->side);
        if (outcome->side == 0 && expects) {
            bar.band_low = heading->min_win_rate / 100.0;
            bar.band_high = heading->max_win_rate / 100.0;
        }
        add_bar(grid, (int)i + 1, qp_caption_capitalised(outcome->name), bar,
                isnan(bar.rate.value) ? g_strdup("?")
                                      : g_strdup_printf("%.0f%%", 100 * bar.rate.value),
                g_strdup_printf(_("%.1f to %.1f%%, with 95%% confidence"), 100 * bar.rate.low,
                                100 * bar.rate.high));
    }
    if (balance->n_unfinished > 0)
        add_note(column, qp_balance_describe_unfinished(balance), NULL);
    if (expects)
        add_expectation(column, balance, heading);
    if (balance->n_second_first > 0)
        add_note(column, describe_first_move(balance), NULL);
    if (qp_balance_caveat(balance) != NULL)
        add_note(column, g_strdup(qp_balance_caveat(balance)), "dim-label");
    return GTK_WIDGET(column);
}

/*
 * Draws a histogram. If some games were unfinished, the maximum is only a lower bound, and is shown
 * with a plus sign.
 */
static GtkWidget *chart_distribution(const char *name, const GArray *sorted, bool has_unfinished)
{
    QpDistribution distribution = qp_distribution_of(sorted);
    gint64 bin_width = (distribution.most - distribution.least) / MAX_BINS + 1;
    Histogram histogram = {(int)((distribution.most - distribution.least) / bin_width) + 1};
    GtkGrid *grid = new_chart(g_strdup_printf(_("%s: mean %.1f, median %.0f"), name,
                                              distribution.mean, (double)distribution.median),
                              3);
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 92, "hexpand", TRUE, NULL);

    for (guint i = 0; i < sorted->len; i++) {
        guint count =
            ++histogram.counts[(g_array_index(sorted, gint64, i) - distribution.least) / bin_width];
        histogram.most = MAX(histogram.most, count);
    }
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_histogram,
                                   g_memdup2(&histogram, sizeof histogram), g_free);
    gtk_grid_attach(grid, area, 0, 1, 3, 1);
    gtk_grid_attach(grid,
                    new_label(g_strdup_printf("%.0f", (double)distribution.least), 0, "dim-label"),
                    0, 2, 1, 1);
    gtk_grid_attach(
        grid,
        new_label(g_strdup_printf("%.0f%s", (double)distribution.most, has_unfinished ? "+" : ""),
                  1, "dim-label"),
        2, 2, 1, 1);
    return GTK_WIDGET(grid);
}

static void add_number(GtkGrid *grid, int column, int row, char *text, const char *style)
{
    GtkWidget *label = new_label(text, 1, style);

    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_NONE);
    gtk_grid_attach(grid, label, column, row, 1, 1);
}

static void chart_usage(GtkBox *row, const QpBalance *balance, const QpRecordType *type,
                        const char *title)
{
    g_autoptr(GArray) entries = qp_balance_usage(balance, type);
    if (entries->len == 0)
        return;

    GtkGrid *grid = new_chart(g_strdup(title), 2);
    double most = (double)MAX(g_array_index(entries, QpUsageEntry, 0).usage.damage, 1);
    double n_games = balance->n_games;
    bool has_losses = type == &qp_card_type;
    add_number(grid, 2, 0, g_strdup(_("Damage")), "dim-label");
    add_number(grid, 3, 0, g_strdup(_("Uses")), "dim-label");
    if (has_losses)
        add_number(grid, 4, 0, g_strdup(C_("units", "Lost")), "dim-label");
    for (int i = 0; i < (int)entries->len; i++) {
        const QpUsageEntry *entry = &g_array_index(entries, QpUsageEntry, i);
        QpUsage usage = entry->usage;
        add_bar(grid, i + 1, qp_caption_for(entry->named),
                (Bar){{(double)usage.damage / most}, .theme_colour = "accent_bg_color"},
                g_strdup_printf("%.1f", (double)usage.damage / n_games), NULL);
        add_number(grid, 3, i + 1,
                   usage.uses > 0 ? g_strdup_printf("%.1f", (double)usage.uses / n_games)
                                  : g_strdup(_("never")),
                   usage.uses > 0 ? NULL : "warning");
        if (has_losses)
            add_number(grid, 4, i + 1, g_strdup_printf("%.1f", (double)usage.deaths / n_games),
                       NULL);
    }
    gtk_box_append(row, GTK_WIDGET(grid));
}

GtkWidget *qp_balance_charts_new(const QpBalance *balance, const QpLevel *level)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 22, "homogeneous", TRUE, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(row), "charts");
    gtk_box_append(row, chart_outcomes(balance, level));
    gtk_box_append(row, chart_distribution(qp_balance_length_label(balance), balance->lengths,
                                           balance->n_unfinished > 0));
    if (qp_balance_has_scores(balance))
        gtk_box_append(row,
                       chart_distribution(_("Score"), balance->scores, balance->n_unfinished > 0));
    chart_usage(row, balance, &qp_card_type, _("Cards, per game"));
    chart_usage(row, balance, &qp_skill_type, _("Skills, per game"));
    return GTK_WIDGET(row);
}
