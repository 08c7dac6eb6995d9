/* Finds the levels and libraries that a designer might expect in a game's pack, but that are not.
 */
#pragma once

#include "document/workspace.h"

/*
 * The paths of the levels and libraries that the game does not use: those in its folder, and the
 * open ones that were saved from one of its files under another name. They are sorted.
 */
GStrv qp_campaign_unused_files(const QpWorkspace *workspace, const char *game);
