#include "cli/command.h"

#include "base/i18n.h"
#include "base/text.h"

#include <stdio.h>

QpExitStatus qp_usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *printable = qp_text_printable(message);
    fprintf(stderr, _("%s: %s\nTry \"%s --help\".\n"), g_get_prgname(), printable, g_get_prgname());
    return QP_EXIT_USAGE;
}

bool qp_parse_options(GStrv *arguments, const char *operands, const char *summary,
                      const GOptionEntry *entries)
{
    g_autoptr(GOptionContext) context = g_option_context_new(operands);
    g_autoptr(GError) error = NULL;

    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, entries, NULL);
    if (g_option_context_parse_strv(context, arguments, &error))
        return true;
    qp_usage_error("%s", error->message);
    return false;
}

void qp_print_problems(FILE *stream, const QpProblems *problems, const char *path)
{
    g_autofree char *text = qp_problems_to_text(problems, path, G_MAXUINT);
    fputs(text, stream);
}

void qp_print_json(JsonBuilder *builder)
{
    g_autoptr(JsonNode) root = json_builder_get_root(builder);
    g_autofree char *text = json_to_string(root, FALSE);
    puts(text);
}
