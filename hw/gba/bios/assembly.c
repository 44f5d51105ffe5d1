#include "hw/gba/bios/assembly.h"

#include <stdlib.h>

#include "hw/gba/bios/bios.h"
#include "hw/gba/gba.h"

/* The argument of a move: its target slot, and above that its source slot or a constant. */
enum {
    MOVE_SOURCE_SHIFT = 8,
    MOVE_MAX_CONSTANT = 0xFFFFFF
};

static uint32_t *slot(struct machine_host *host, uint32_t number)
{
    return &gba_of(host)->registers[number % GBA_REGISTER_SLOTS];
}

static uint64_t serve_swi(struct machine_host *host, const uint32_t *words)
{
    gba_bios_call(host, words[0]);
    return 0;
}

static uint64_t serve_move(struct machine_host *host, const uint32_t *words)
{
    *slot(host, words[0]) = *slot(host, words[0] >> MOVE_SOURCE_SHIFT);
    return 0;
}

static uint64_t serve_constant(struct machine_host *host, const uint32_t *words)
{
    *slot(host, words[0]) = words[0] >> MOVE_SOURCE_SHIFT;
    return 0;
}

static uint64_t serve_set(struct machine_host *host, const uint32_t *words)
{
    *slot(host, words[0]) = words[1];
    return 0;
}

static uint64_t serve_get(struct machine_host *host, const uint32_t *words)
{
    return *slot(host, words[0]);
}

const struct machine_service gba_services[] = {
    {"__gba_swi", serve_swi}, {"__gba_move", serve_move}, {"__gba_constant", serve_constant},
    {"__asm_set", serve_set}, {"__asm_get", serve_get},   {0},
};

/* The parsers below move `*text` past what they take, and past a space after it. */
static bool take(const char **text, const char *word)
{
    const size_t length = strlen(word);
    if (strncmp(*text, word, length) != 0) {
        return false;
    }
    *text += length + ((*text)[length] == ' ');
    return true;
}

static bool take_number(const char **text, uint32_t *number)
{
    char *end = NULL;
    const unsigned long value = strtoul(*text, &end, 0);
    if (end == *text || value > MOVE_MAX_CONSTANT) {
        return false;
    }
    *number = (uint32_t)value;
    *text = end + (*end == ' ');
    return true;
}

/* A number, or one shifted left, as ARM code writes the number of a BIOS call. */
static bool take_constant(const char **text, uint32_t *number)
{
    uint32_t shift = 0;
    take(text, "#");
    const bool bracketed = take(text, "(");
    if (!take_number(text, number) || (take(text, "<<") && !take_number(text, &shift)) ||
        shift > 16 || *number > (uint32_t)MOVE_MAX_CONSTANT >> shift) {
        return false;
    }
    *number <<= shift;
    return !bracketed || take(text, ")");
}

static bool take_slot(const char **text, uint32_t *number)
{
    const bool operand = take(text, "$");
    if (!(operand || take(text, "r")) || !take_number(text, number) ||
        *number >= GBA_FIRST_OPERAND) {
        return false;
    }
    *number += operand ? GBA_FIRST_OPERAND : 0;
    return true;
}

static bool assemble_move(const char *text, struct machine_instruction *instruction)
{
    uint32_t target = 0;
    uint32_t source = 0;
    if (!take_slot(&text, &target) || !take(&text, ",")) {
        return false;
    }
    const bool constant = take(&text, "=") || *text == '#';
    if (!(constant ? take_constant(&text, &source) : take_slot(&text, &source))) {
        return false;
    }
    instruction->service = constant ? "__gba_constant" : "__gba_move";
    instruction->argument = source << MOVE_SOURCE_SHIFT | target;
    return *text == '\0';
}

bool gba_assemble(const char *statement, struct machine_instruction *instruction)
{
    uint32_t number = 0;
    *instruction = (struct machine_instruction){0};
    if (take(&statement, "swi") || take(&statement, "svc")) {
        const bool valid = take_constant(&statement, &number) && *statement == '\0';
        /* Thumb code has the call in the low byte, and ARM code in the high one. */
        *instruction =
            (struct machine_instruction){"__gba_swi", number > 0xFF ? number >> 16 : number};
        return valid;
    }
    if (take(&statement, "mov ") || take(&statement, "movs ") ||
        (strchr(statement, '=') != NULL && take(&statement, "ldr "))) {
        return assemble_move(statement, instruction);
    }
    return strcmp(statement, "nop") == 0;
}
