#include "base/options.h"

#include "base/i18n.h"
#include "base/text-file.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

static char *named_encoding;

const char *qp_encoding_option(void)
{
    return named_encoding;
}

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

void qp_print_version(void)
{
    puts("Qipan " QP_VERSION);
}

bool qp_parse_options(GStrv *arguments, const char *operands, const char *summary,
                      const GOptionEntry *entries)
{
    gboolean version = FALSE;
    const GOptionEntry shared_entries[] = {
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &named_encoding,
         N_("The encoding of Sokoban text or of actions, such as GBK"), N_("NAME")},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Print the version")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(operands);
    g_autoptr(GError) error = NULL;

    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, entries, NULL);
    g_option_context_add_main_entries(context, shared_entries, NULL);
    if (!g_option_context_parse_strv(context, arguments, &error)) {
        qp_usage_error("%s", error->message);
        return false;
    }
    if (named_encoding != NULL && !qp_encoding_exists(named_encoding)) {
        qp_usage_error(_("--encoding needs the name of an encoding, such as GBK, Shift_JIS or "
                         "Windows-1251, not \"%s\""),
                       named_encoding);
        return false;
    }
    if (version) {
        qp_print_version();
        exit(QP_EXIT_SUCCESS);
    }
    return true;
}
