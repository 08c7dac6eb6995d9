/* The macro with which a suite registers its tests. */
#pragma once

#include <glib.h>

/* Registers test_NAME() as /NAME. */
#define ADD_TEST(name) g_test_add_func("/" #name, test_##name)
