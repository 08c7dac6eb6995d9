#include "cli/command.h"

#include "analysis/budget.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/collection.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_SECONDS = 1000000,
};

void qp_print_problems(FILE *stream, const QpProblems *problems, const char *path)
{
    g_autofree char *text = qp_problems_to_text(problems, path, G_MAXUINT);
    fputs(text, stream);
}

void qp_print_json(const json_t *object)
{
    char *text = json_dumps(object, JSON_COMPACT);
    g_autofree char *printable = qp_text_printable_json(text);

    puts(printable);
    free(text);
}

bool qp_read_number(const char *option, const char *text, guint64 min, guint64 *value)
{
    if (text == NULL || g_ascii_string_to_unsigned(text, 10, min, G_MAXUINT32, value, NULL))
        return true;
    qp_usage_error(_("%s needs a whole number from %u to %u, not \"%s\""), option, (guint)min,
                   G_MAXUINT32, text);
    return false;
}

static bool read_seconds(const char *text, double *value)
{
    char *end = NULL;

    *value = g_ascii_strtod(text, &end);
    if (*end == '\0' && *value > 0 && *value <= MAX_SECONDS)
        return true;
    qp_usage_error(_("%s needs a number of seconds above 0 and up to %d, such as 2.5, not \"%s\""),
                   "--time", MAX_SECONDS, text);
    return false;
}

bool qp_read_search_limit(const char *time, const char *nodes, QpSearchLimit *limit)
{
    *limit = (QpSearchLimit){QP_DEFAULT_SOLVE_SECONDS};
    if (nodes == NULL)
        return time == NULL || read_seconds(time, &limit->seconds);

    if (time != NULL)
        qp_usage_error(_("--time and --nodes cannot be combined"));
    else if (g_ascii_string_to_signed(nodes, 10, 1, G_MAXINT64, &limit->nodes, NULL))
        return true;
    else
        qp_usage_error(_("--nodes needs a whole number above 0, not \"%s\""), nodes);
    return false;
}

bool qp_read_keyword(const char *option, const char *text, const char *const *keywords, int *value)
{
    if (text == NULL || (*value = qp_text_find_keyword(keywords, text)) >= 0)
        return true;

    g_autofree char *choices = g_strjoinv(", ", (char **)keywords);
    qp_usage_error(_("%s needs one of %s, not \"%s\""), option, choices, text);
    return false;
}

QpSetup *qp_open_for_play(const char *path, guint64 number)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection = qp_collection_load(path, problems);
    QpSetup *setup =
        collection != NULL ? qp_collection_new_setup(collection, number, problems) : NULL;

    qp_collection_print_note(collection);
    if (setup == NULL)
        qp_print_problems(stderr, problems, path);
    return setup;
}

void qp_show_progress(const char *text)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r\033[K%s", text != NULL ? text : "");
}

void qp_json_add_decimal(json_t *object, const char *key, double value)
{
    json_object_set_new(object, key,
                        isnan(value) ? json_null() : json_real(round(value * 1e4) / 1e4));
}

void qp_print_write_error(const char *path, const GError *error)
{
    g_autofree char *name = qp_text_printable(path);
    g_autofree char *cause = qp_text_printable(error->message);
    fprintf(stderr, _("%s: error: cannot write it: %s\n"), name, cause);
}
