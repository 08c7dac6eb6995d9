/* Exported web pages, and a checkout that builds their runtime. Names are in the scratch folder. */
#pragma once

#include <glib.h>

/* Writes the zip that a page holds to "inside.zip", and returns its entries. */
GHashTable *page_entries(const char *name);

/* Returns the text of an entry, which must be there. */
char *entry_text(GHashTable *entries, const char *name);

/*
 * Copies the program that an environment variable names to "prefix/bin", and points the variable at
 * the copy. Also unsets QIPAN_WEB_RUNTIME. Both are put back when the test ends.
 */
void copy_program(const char *variable);

/*
 * Marks "prefix/bin" as a build folder of "checkout", whose `dev` runs these shell commands there.
 * The checkout has a runtime, "built.html".
 */
void make_checkout(const char *commands);
