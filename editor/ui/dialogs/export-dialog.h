/* Asks what kind of file to export, and what to put in it. */
#pragma once

#include "document/export.h"

#include <gtk/gtk.h>

typedef struct {
    const QpCollection *source;
    GStrv unused;  /* the levels and libraries that are left out, or NULL */
    GStrv outside; /* the files that are used from outside the source's folder */
} QpExportQuestion;

typedef struct {
    const char *suffix; /* of the chosen kind of file, such as ".html" */
    QpPackOptions options;
} QpExportChoice;

/* `choice` is NULL if the user cancelled. */
typedef void (*QpExportChosen)(const QpExportChoice *choice, gpointer data);

void qp_export_dialog_run(GtkWindow *parent, QpExportQuestion question, QpExportChosen chosen,
                          gpointer data);
