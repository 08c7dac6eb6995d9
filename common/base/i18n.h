/* Translation: brings in _() and N_(), and binds the message catalogue. */
#pragma once

#include <glib/gi18n.h>

/* Call first in main(). */
void qp_i18n_init(void);

/* The user's languages, best first, for texts that come from levels. It ends with NULL. */
const char *const *qp_i18n_languages(void);

/* Machine formats must read the same in every locale. */
void qp_i18n_disable(void);
