/* Finds the levels and libraries that a campaign's pack leaves out, so the designer can be told. */
#pragma once

#include "document/workspace.h"

/*
 * Returns the sorted paths of the levels and libraries that the campaign does not use: those in its
 * folder, and the open ones that were saved from one of its files under another name.
 */
GStrv qp_campaign_unused_files(const QpWorkspace *workspace, const char *campaign);
