#include "hw/vircon32/rules.h"

#include "hw/vircon32/sdk/src/ports.h"

const struct machine_rule vircon32_rule_division_fault = {
    "division-fault",
    MACHINE_FATAL,
    "The console stops on a division by zero, also of floats. Test the divisor first.",
};

const struct machine_rule vircon32_rule_math_fault = {
    "math-fault",
    MACHINE_FATAL,
    "The console stops when a function has no real result. Test or clamp the argument first.",
};

const struct machine_rule vircon32_rule_memory_fault = {
    "memory-fault",
    MACHINE_FATAL,
    "The console stops here. Check the pointer and its index; string literals and embedded files "
    "cannot be written, and the memory card may be missing.",
};

const struct machine_rule vircon32_rule_port_fault = {
    "port-fault",
    MACHINE_FATAL,
    "The console stops here. Check the port's name, and whether it is for reading or writing.",
};

const struct machine_rule vircon32_rule_stray_pointer = {
    "stray-pointer",
    MACHINE_ERROR,
    "The console goes on, with the first variables in RAM. Test the pointer first, and start it as "
    "NULL: that is -1 here, so a pointer that was never set passes the test.",
};

static const struct machine_rule unknown_id = {
    "unknown-id",
    MACHINE_WARNING,
    "The console ignores it, and goes on with what was selected before. Textures and sounds count "
    "from 0 in the order of the ROM's XML file.",
};

static const struct machine_rule gpu_overload = {
    "gpu-overload",
    MACHINE_WARNING,
    "The console drops this draw and the rest of the frame's. Draw less; a zoom costs 15% more, "
    "and "
    "a rotation 25%.",
};

static const struct machine_rule channel_busy = {
    "channel-busy",
    MACHINE_WARNING,
    "The console keeps the old sound. Stop the channel first.",
};

static const struct machine_rule missing_return = {
    "missing-return",
    MACHINE_WARNING,
    "The console returns what its last instructions left in a register, and goldcart returns 0. "
    "Add a `return`, or make the function void.",
};

const struct machine_rule *const vircon32_rules[] = {
    &vircon32_rule_division_fault,
    &vircon32_rule_math_fault,
    &vircon32_rule_memory_fault,
    &vircon32_rule_port_fault,
    &vircon32_rule_stray_pointer,
    &unknown_id,
    &gpu_overload,
    &channel_busy,
    &missing_return,
    NULL,
};

uint64_t vircon32_serve_missed_return(struct machine_host *host, const uint32_t *)
{
    host->core->report(host, &missing_return, "this function ends without a result");
    return 0;
}

static const char *selected_by(uint32_t port)
{
    switch (port) {
    case GPU_ActiveBlending:
        return "blending mode";
    case GPU_SelectedTexture:
        return "texture";
    case GPU_SelectedRegion:
        return "region";
    case SPU_SelectedChannel:
        return "channel";
    case INP_SelectedGamepad:
        return "gamepad";
    default:
        return "sound";
    }
}

void vircon32_report_answer(struct machine_host *host, enum vircon32_answer answer, uint32_t port,
                            int32_t value)
{
    switch (answer) {
    case VIRCON32_DONE:
        break;
    case VIRCON32_NO_PORT:
        host->core->report(host, &vircon32_rule_port_fault, "port 0x%X cannot be written", port);
        break;
    case VIRCON32_NO_SUCH_ID:
        host->core->report(host, &unknown_id, "there is no %s %d", selected_by(port), value);
        break;
    case VIRCON32_GPU_FULL:
        host->core->report(host, &gpu_overload,
                           "this frame draws more than nine screens of pixels");
        break;
    case VIRCON32_NO_ROOM_FOR_REGION:
        host->core->report(host, &machine_rule_not_modelled, "more than 65,536 regions");
        break;
    case VIRCON32_CHANNEL_BUSY:
        host->core->report(host, &channel_busy,
                           "sound %d is given to a channel that is not stopped", value);
        break;
    }
}
