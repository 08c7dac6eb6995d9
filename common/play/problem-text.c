#include "play/problem-text.h"

#include "base/i18n.h"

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

char *qp_problems_describe(const QpProblems *problems, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *first = qp_problems_to_text(problems, name, MAX_PROBLEMS_SHOWN);
    g_autofree char *all = qp_problems_to_text(problems, path, G_MAXUINT);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *prefix = g_strconcat(folder, G_DIR_SEPARATOR_S, NULL);
    GString *text = g_string_new(g_strchomp(first));

    fputs(all, stderr);
    if (strlen(folder) > 1)
        g_string_replace(text, prefix, "", 0);
    return g_string_free(text, FALSE);
}
