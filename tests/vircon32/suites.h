/* The parts of the Vircon32's suite. */
#pragma once

#include "tests/support/support.h"

void add_asset_tests(Suite *suite);
void add_finding_tests(Suite *suite);
void add_screen_tests(Suite *suite);
void add_sound_tests(Suite *suite);
