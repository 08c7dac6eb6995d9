/* What `qipan validate` found, and the formats that it can be printed in. */
#pragma once

#include "analysis/validate.h"

typedef struct {
    char *path;
    QpProblems *problems;
} QpFileReport;

typedef struct {
    GArray *files; /* QpFileReport */
    guint checked; /* files; a folder that could not be searched is listed but not counted */
    guint levels;
    bool has_collections;
    guint errors, warnings;
    QpSolutionTally solutions;
    bool strict;
} QpReport;

typedef void (*QpReportPrinter)(const QpReport *report);

QpReport *qp_report_new(bool strict);
void qp_report_free(QpReport *self);

/* Takes `problems`. */
void qp_report_add(QpReport *self, const char *path, QpProblems *problems);

bool qp_report_passes(const QpReport *self);

/* The counts, as sentences. */
void qp_report_print_summary(const QpReport *self);

void qp_report_print_text(const QpReport *self);
void qp_report_print_json(const QpReport *self);
void qp_report_print_github(const QpReport *self);
void qp_report_print_junit(const QpReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpReport, qp_report_free)
