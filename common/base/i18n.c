#include "base/i18n.h"

#include "base/file.h"

#include <locale.h>
#include <stdbool.h>

static const char domain[] = "qipan";
static const char *const no_languages[] = {NULL};
static const char *const *languages = no_languages;
static bool is_disabled;

static char *find_catalogues(void)
{
    g_autofree char *data = qp_file_installed_data_folder();
    g_autofree char *moved = g_build_filename(data, "locale", NULL);
    bool has_moved = !g_str_equal(data, QP_DATA_DIR) && g_file_test(moved, G_FILE_TEST_IS_DIR);

    if (g_getenv("TEXTDOMAINDIR") != NULL)
        return g_strdup(g_getenv("TEXTDOMAINDIR"));
    return g_strdup(has_moved ? moved : QP_LOCALE_DIR);
}

void qp_i18n_init(void)
{
    g_autofree char *catalogues = find_catalogues();
    setlocale(LC_ALL, "");
    bindtextdomain(domain, catalogues);
    bind_textdomain_codeset(domain, "UTF-8");
    textdomain(domain);
    /* The C locale overrides LANGUAGE, as it does in gettext. */
    if (!g_str_equal(setlocale(LC_MESSAGES, NULL), "C"))
        languages = (const char *const *)g_strdupv((char **)g_get_language_names());
}

const char *const *qp_i18n_languages(void)
{
    return is_disabled ? no_languages : languages;
}

void qp_i18n_disable(void)
{
    setlocale(LC_MESSAGES, "C");
    is_disabled = true;
}
