#include "play/problem-text.h"

#include "base/i18n.h"
#include "formats/campaign-file.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_PROBLEMS_SHOWN = 6,
};

char *qp_refusal_heading(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    return g_strdup_printf(_("“%s” cannot be opened"), name);
}

/* The problems of a game's folder are those of the game's file in it. */
static char *problems_to_text(const QpProblems *problems, const char *path, const char *name,
                              guint limit)
{
    g_autofree char *inside = g_build_filename(path, QP_CAMPAIGN_FILE, NULL);
    g_autofree char *place = g_build_filename(
        name, g_file_test(inside, G_FILE_TEST_IS_REGULAR) ? QP_CAMPAIGN_FILE : NULL, NULL);

    return qp_problems_to_text(problems, place, limit);
}

char *qp_problems_describe(const QpProblems *problems, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *first = problems_to_text(problems, path, name, MAX_PROBLEMS_SHOWN);
    g_autofree char *all = problems_to_text(problems, path, path, G_MAXUINT);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *prefix = g_strconcat(folder, G_DIR_SEPARATOR_S, NULL);
    GString *text = g_string_new(g_strchomp(first));

    fputs(all, stderr);
    if (strlen(folder) > 1)
        g_string_replace(text, prefix, "", 0);
    return g_string_free(text, FALSE);
}
