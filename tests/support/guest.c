#include "tests/support/guest.h"

#include "core/result/describe.h"

uint32_t guest_address(const struct module *module, const char *name)
{
    for (size_t i = 0; i < module->variable_count; i++) {
        if (g_str_equal(module->text + module->variables[i].name, name)) {
            return module->variables[i].address;
        }
    }
    g_error("the game has no %s", name);
}

uint8_t guest_byte(const struct console *console, uint32_t address)
{
    uint8_t value = 0;
    if (!console_peek(console, address, &value, 1)) {
        g_error("the game has no memory at 0x%X", address);
    }
    return value;
}

char *guest_describe_finding(const struct finding *finding)
{
    g_autoptr(result_auto) result = result_new(NULL, NULL, NULL);
    result_add_finding(result, finding, ".");
    return describe_result(result);
}
