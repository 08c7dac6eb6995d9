#include "base/i18n.h"

#include <locale.h>

static const char domain[] = "qipan";

void qp_i18n_init(void)
{
    setlocale(LC_ALL, "");
    bindtextdomain(domain, QP_LOCALE_DIR);
    bind_textdomain_codeset(domain, "UTF-8");
    textdomain(domain);
}

void qp_i18n_disable(void)
{
    setlocale(LC_MESSAGES, "C");
}
