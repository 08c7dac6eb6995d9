/* Prints the results of `qipan simulate`, as text or as JSON. */
#pragma once

#include "analysis/balance.h"

void qp_balance_print_text(const QpBalance *balance, QpSimulateOptions simulation);
void qp_balance_print_json(const QpBalance *balance, QpSimulateOptions simulation);
