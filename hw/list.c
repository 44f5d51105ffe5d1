/* The list of machines. The build defines EACH_MACHINE from that in hw/meson.build. A program links
 * only the toolchains and kinds of project that it needs, and a machine may lack either. */
#include "hw/machine.h"

#define DECLARE(name)                                                                              \
    extern const struct machine name##_machine;                                                    \
    [[gnu::weak]] extern const struct toolchain name##_toolchain;                                  \
    [[gnu::weak]] extern const struct project_kind name##_project;
#define ENTRY(name) {&name##_machine, &name##_toolchain, &name##_project},

EACH_MACHINE(DECLARE)

const struct machine_entry machine_list[] = {EACH_MACHINE(ENTRY){}};

const struct machine_entry *machine_entry_of(const struct machine *machine)
{
    const struct machine_entry *entry = machine_list;
    while (entry->machine != machine) {
        entry++;
    }
    return entry;
}
