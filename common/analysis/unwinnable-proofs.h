/* Proves quickly that a level cannot be won, and caches the proofs of longer searches. */
#pragma once

#include "rules/setup.h"

/* Whether a brief search or a cached proof shows that the level cannot be won. */
bool qp_is_proved_unwinnable(const QpSetup *setup);

/*
 * Caches a proof. It applies to every level with the same puzzle, whatever its texts, art and
 * solutions, and in any orientation if the game is symmetric. This function and the one above may
 * be called on any thread.
 */
void qp_remember_unwinnable(const QpSetup *setup);

/*
 * Also caches proofs in a folder, and uses those that are there. Call it before starting any
 * thread.
 */
void qp_keep_unwinnable_proofs_in(const char *folder);

/* The same, with the folder in the user's cache that the editor and `qipan pack` share. */
void qp_use_stored_unwinnable_proofs(void);
