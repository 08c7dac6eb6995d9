/* The translations of Qipan's own texts in the web player. */
#pragma once

/* Uses the first of qp_i18n_languages() that has a catalogue. Returns it, or else "en". */
const char *qp_web_choose_catalogue(void);
