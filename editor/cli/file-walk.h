/* Searches files and folders for levels, libraries and campaigns. */
#pragma once

#include "model/problem.h"

typedef struct {
    bool wants_all; /* Also visit Sokoban files and packs. */
    void (*visit)(const char *path, gpointer data);

    /* Called for a folder that cannot be read or has nothing to visit. It takes over `problems`. */
    void (*report_problems)(const char *path, QpProblems *problems, gpointer data);
    gpointer data;
} QpFileWalk;

/*
 * Visits `path` if it is a file of any kind. If it is a folder, visits the matching files at any
 * depth, sorted by the bytes of their names.
 */
void qp_file_walk(const QpFileWalk *walk, const char *path);

/* Returns whether a file is called game.xml, ignoring case. */
bool qp_is_named_as_campaign(const char *path);

/*
 * Returns whether a file is new to `visited`, under any name, and adds it. The set must free its
 * keys.
 */
bool qp_first_visit(GHashTable *visited, const char *path);
