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
} QpValidationReport;

typedef void (*QpReportPrinter)(const QpValidationReport *report);

QpValidationReport *qp_report_new(bool strict);
void qp_report_free(QpValidationReport *self);

/* Takes `problems`. */
void qp_report_add(QpValidationReport *self, const char *path, QpProblems *problems);

bool qp_report_passes(const QpValidationReport *self);

/* The counts, as sentences. */
void qp_report_print_summary(const QpValidationReport *self);

void qp_report_print_text(const QpValidationReport *self);
void qp_report_print_json(const QpValidationReport *self);
void qp_report_print_github(const QpValidationReport *self);
void qp_report_print_junit(const QpValidationReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpValidationReport, qp_report_free)
