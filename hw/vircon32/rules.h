/* The Vircon32's findings. Its faults stop the console on an error screen, so they are fatal. */
#pragma once

#include "hw/machine.h"
#include "hw/vircon32/word.h"

extern const struct machine_rule vircon32_rule_division_fault;
extern const struct machine_rule vircon32_rule_math_fault;
extern const struct machine_rule vircon32_rule_port_fault;
extern const struct machine_rule vircon32_rule_memory_fault;
extern const struct machine_rule vircon32_rule_stray_pointer;
extern const struct machine_rule *const vircon32_rules[];

uint64_t vircon32_serve_missed_return(struct machine_host *host, const uint32_t *words);
void vircon32_report_answer(struct machine_host *host, enum vircon32_answer answer, uint32_t port,
                            int32_t value);
