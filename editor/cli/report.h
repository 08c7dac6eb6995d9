/* Collects what `qipan validate` finds, and prints it in each of its formats. */
#pragma once

#include "analysis/validate.h"

typedef struct {
    char *path;
    QpProblems *problems;
} QpFileReport;

typedef struct {
    GArray *files; /* QpFileReport */
    guint checked; /* files, not counting folders that could not be searched */
    guint levels;
    bool has_collections;
    guint errors, warnings;
    QpSolutionTally solutions;
    bool strict; /* Warnings fail too. */
} QpValidationReport;

typedef void (*QpReportPrinter)(const QpValidationReport *report);

QpValidationReport *qp_report_new(bool strict);
void qp_report_free(QpValidationReport *self);

/* Adds the problems of one file, and takes them over. */
void qp_report_add(QpValidationReport *self, const char *path, QpProblems *problems);

bool qp_report_passes(const QpValidationReport *self);

/* Prints the counts as sentences. */
void qp_report_print_summary(const QpValidationReport *self);

void qp_report_print_text(const QpValidationReport *self);
void qp_report_print_json(const QpValidationReport *self);
void qp_report_print_github(const QpValidationReport *self);
void qp_report_print_junit(const QpValidationReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpValidationReport, qp_report_free)
