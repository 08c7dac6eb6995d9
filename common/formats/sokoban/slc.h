/* Collections as SLC, the XML of Sokoban for Windows. We add <Solution> to a <Level>. */
#pragma once

#include "formats/sokoban/puzzle.h"

#define QP_SLC_ROOT "SokobanLevels"

/* NULL if the XML is malformed, or passes a limit. */
QpPuzzleSet *qp_sokoban_read_slc(GBytes *bytes, QpProblems *problems);
char *qp_sokoban_write_slc(const QpPuzzleSet *set);
