/*
 * Computes the digests that identify a level in stored progress. They tell whether a saved match
 * still fits its level, even if things in the level have been renamed.
 */
#pragma once

#include "rules/setup.h"

enum {
    QP_DIGEST_LENGTH = 20,
};

/* Returns a digest of all that a level's file holds. */
char *qp_level_file_digest(const QpLevel *level);

/* These two return a digest of everything that affects how the level plays. */
char *qp_level_play_digest(const QpLevel *level);
char *qp_setup_digest(const QpSetup *setup);

/* Returns whether a stored digest, which may be NULL, is that of this level. */
bool qp_setup_digest_matches(const QpSetup *setup, const char *setup_digest);

/* Convert the ids in a recording to saved ids (see model/saved-ids.h), and back. */
char *qp_recording_to_saved_ids(const QpSetup *setup, const char *actions);
char *qp_recording_from_saved_ids(const QpSetup *setup, const char *actions);
