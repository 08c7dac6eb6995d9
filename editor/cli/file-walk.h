/* Finds the files under a path that a command is for. */
#pragma once

#include "model/problem.h"

typedef struct {
    bool wants_all; /* Sokoban files and packs too */
    void (*visit)(const char *path, gpointer data);

    /* For a folder that cannot be read, or has no such file. It takes the problems. */
    void (*report_problems)(const char *path, QpProblems *problems, gpointer data);
    gpointer data;
} QpFileWalk;

/* A file is visited whatever it is. A folder is searched to any depth, in byte order. */
void qp_file_walk(const QpFileWalk *walk, const char *path);

bool qp_is_named_as_campaign(const char *path);

/* Adds a file's identity to a set that owns its strings. */
bool qp_first_visit(GHashTable *visited, const char *path);
