/*
 * The platform under test suites. Every suite starts on the native platform, whose jobs run on
 * threads and are delivered by the main loop. A test can hold jobs back instead, and run them
 * itself.
 */
#pragma once

#include "base/platform.h"

/* Returns the installed platform, so that a test can replace one of its members. */
QpPlatform *test_platform(void);

/* Queues all further jobs of the current test until it runs them. Any that are left run as it ends.
 */
void hold_jobs(void);

guint count_held_jobs(void);

/* Runs the oldest held job on this thread, and delivers it. Returns false if there is none. */
bool run_next_job(void);

/* Runs held jobs, including those that they start, until none is left. Returns how many ran. */
guint run_all_jobs(void);

/* Makes every saving of progress and settings fail, or work again. */
void set_storage_read_only(bool is_read_only);
