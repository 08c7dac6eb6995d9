/*
 * A search and its result as messages, for a worker that shares no memory and has no files.
 *
 * Messages hold structs as they lie in memory, so both ends must be the same build of the program.
 * Each end keeps the last level that it handled, and may be used from only one thread.
 */
#pragma once

#include "play/search.h"

/* Returns a request that holds all that the search needs, including the level. */
GBytes *qp_search_write_request(const QpSearch *search);

/* Runs the search in a request. Returns the reply, which is empty if the request is unreadable. */
GBytes *qp_search_answer(GBytes *request);

/* Fills in the search's result from a reply. Returns false if that is empty or cut short. */
bool qp_search_read_reply(QpSearch *search, GBytes *reply);
