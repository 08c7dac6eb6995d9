/* Proofs that a level cannot be won, for the checks that run by default. */
#pragma once

#include "rules/setup.h"

/*
 * True if a brief search proves it, or a longer one has. The result does not depend on the clock.
 */
bool qp_is_proved_unwinnable(const QpSetup *setup);

/*
 * Records what a long search has proved, for every level with the same puzzle, whatever its texts,
 * art and solutions, and however it is turned if the rules do not mind. Both this and the above may
 * be called on any thread.
 */
void qp_remember_unwinnable(const QpSetup *setup);

/*
 * From now on, proofs are also kept in this folder, and those that are there count. A program calls
 * this before it starts any thread.
 */
void qp_keep_unwinnable_proofs_in(const char *folder);

/* The same for the folder in the user's cache, which the editor and `qipan pack` share. */
void qp_use_stored_unwinnable_proofs(void);
