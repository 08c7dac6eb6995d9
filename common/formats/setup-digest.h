/* Tells whether a saved position is for a level as it now plays, whatever has been renamed in it.
 */
#pragma once

#include "rules/setup.h"

/* A digest of all that decides how the level plays. */
char *qp_setup_digest(const QpSetup *setup);

/* `setup_digest` may be NULL. */
bool qp_setup_digest_matches(const QpSetup *setup, const char *setup_digest);

/* Respell the ids in a recording as model/saved-ids.h has them, and back again. */
char *qp_recording_to_saved_ids(const QpSetup *setup, const char *actions);
char *qp_recording_from_saved_ids(const QpSetup *setup, const char *actions);
