/* Sets up translation, and provides _() and N_(). */
#pragma once

#include <glib/gi18n.h>

/* Binds the message catalogue. Call this in main(), before anything is translated. */
void qp_i18n_init(void);

/*
 * Returns the user's languages, preferred first and NULL-terminated, for choosing a level's texts.
 */
const char *const *qp_i18n_languages(void);

/* Turns translation off, for machine-readable output that must be the same in every locale. */
void qp_i18n_disable(void);
