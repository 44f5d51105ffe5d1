/* The game's handlers, and the instructions that mask interrupts and wait for them. */
#include <string.h>

#include "hw/snes/snes.h"

static uint64_t set_nmi_handler(struct machine_host *host, const uint32_t *words)
{
    ((struct snes *)host->state)->nmi_handler = words[0];
    return 0;
}

static uint64_t set_irq_handler(struct machine_host *host, const uint32_t *words)
{
    struct snes *snes = host->state;
    snes->irq_handler = words[0];
    snes->irq_line = host->core->here(host);
    return 0;
}

static struct machine_reading mask_irq(struct machine_host *host, const uint32_t *words)
{
    struct snes_cpu *cpu = &((struct snes *)host->state)->cpu;
    cpu->irq_masked = words[0] != 0;
    host->reschedule |= cpu->irq_flag;
    return machine_steady(0);
}

/* WAI also ends for an IRQ that is masked. */
static uint64_t wait_for_interrupt(struct machine_host *host, const uint32_t *)
{
    const struct snes *snes = host->state;
    const uint32_t taken = snes->interrupts_taken;
    while (snes->interrupts_taken == taken && !snes->cpu.irq_flag) {
        host->core->wait(host);
    }
    return 0;
}

const struct machine_service snes_services[] = {
    {"__snes_set_nmi_vector", set_nmi_handler},
    {"snes_set_irq_handler", set_irq_handler},
    {"snes_mask_irq", .read = mask_irq},
    {"snes_wait_for_interrupt", wait_for_interrupt},
    {0},
};

bool snes_assemble(const char *statement, struct machine_instruction *instruction)
{
    static const struct {
        const char *text;
        struct machine_instruction instruction;
    } known[] = {
        {"wai", {"snes_wait_for_interrupt", 0}},
        {"sei", {"snes_mask_irq", 1}},
        {"cli", {"snes_mask_irq", 0}},
        {"nop", {NULL, 0}},
    };
    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++) {
        if (strcmp(statement, known[i].text) == 0) {
            *instruction = known[i].instruction;
            return true;
        }
    }
    return false;
}

static void run_handler(struct machine_host *host, uint32_t handler)
{
    struct snes *snes = host->state;
    const bool masked = snes->cpu.irq_masked;
    snes->interrupts_taken++;
    snes->cpu.irq_masked = true;
    if (handler != 0) {
        host->core->call(host, handler, NULL, 0);
    }
    snes->cpu.irq_masked = masked;
}

bool snes_interrupt(struct machine_host *host)
{
    struct snes *snes = host->state;
    if (snes->cpu.nmi_pending) {
        snes->cpu.nmi_pending = false;
        run_handler(host, snes->nmi_handler);
        return true;
    }
    /* With no handler the flag is left for the game to poll, as if it had masked IRQs. */
    if (!snes->cpu.irq_flag || snes->cpu.irq_masked || snes->irq_handler == 0) {
        return false;
    }
    const uint64_t due = snes->cpu.timer_due;
    run_handler(host, snes->irq_handler);
    if (snes->cpu.irq_flag && snes->cpu.timer_due == due) {
        host->core->report_at(host, snes->irq_line, &snes_rule_irq_unacknowledged,
                              "the IRQ handler returned with the timer's flag still set");
        snes->cpu.irq_flag = false;
    }
    return true;
}
