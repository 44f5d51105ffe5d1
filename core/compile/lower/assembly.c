#include "core/compile/lower/assembly.h"

#include "core/compile/ir.h"
#include "hw/number.h"

enum {
    FIRST_FREE_SLOT = 16
};

const struct symbol *assembly_service(const struct program *program, const char *name)
{
    const struct symbol *symbol = g_hash_table_lookup(program->by_name, name);
    return symbol != NULL && symbol->kind == SYMBOL_SERVICE ? symbol : NULL;
}

/* Gives each operand its slot. Says whether they are all values, and none a place in memory. */
static bool read_constraints(struct assembly *assembly, LLVMValueRef block)
{
    size_t length = 0;
    const char *start = LLVMGetInlineAsmConstraintString(block, &length);
    g_autofree char *text = g_strndup(start, length);
    g_auto(GStrv) constraints = g_strsplit(text, ",", -1);
    for (char **item = constraints; *item != NULL && **item != '~'; item++) {
        const unsigned number = assembly->operand_count++;
        const char *named = strstr(*item, "{r");
        if (number == ASSEMBLY_MAX_OPERANDS || strchr(*item, '*') != NULL) {
            return false;
        }
        assembly->output_count += **item == '=';
        assembly->slots[number] = FIRST_FREE_SLOT + number;
        if (named != NULL) {
            assembly->slots[number] = (uint32_t)number_read(named + 2, NULL);
        } else if (g_ascii_isdigit(**item)) {
            assembly->slots[number] =
                assembly->slots[number_read(*item, NULL) % ASSEMBLY_MAX_OPERANDS];
        }
    }
    return true;
}

/* Takes what follows a dollar sign: "$", "K" or "{K:modifier}". */
static const char *append_operand(GString *text, const char *at, const struct assembly *assembly,
                                  LLVMValueRef call)
{
    const char *end = NULL;
    const uint64_t number = number_read(at + (*at == '{'), &end);
    if (number >= assembly->operand_count) {
        g_string_append_c(text, '$');
        return at + (*at == '$');
    }
    const uint32_t slot = assembly->slots[number];
    LLVMValueRef value = number >= assembly->output_count
                             ? LLVMGetOperand(call, (unsigned)number - assembly->output_count)
                             : NULL;
    if (slot < FIRST_FREE_SLOT) {
        g_string_append_printf(text, "r%u", slot);
    } else if (value != NULL && LLVMIsAConstantInt(value)) {
        g_string_append_printf(text, "#%llu", LLVMConstIntGetZExtValue(value));
    } else {
        g_string_append_printf(text, "$%u", slot - FIRST_FREE_SLOT);
    }
    return *at == '{' && strchr(end, '}') != NULL ? strchr(end, '}') + 1 : end;
}

/* In lower case, with operands put in and single spaces. */
static char *read_text(const struct assembly *assembly, LLVMValueRef call)
{
    size_t length = 0;
    const char *start = LLVMGetInlineAsmAsmString(LLVMGetCalledValue(call), &length);
    g_autofree char *whole = g_ascii_strdown(start, (gssize)length);
    GString *text = g_string_new(NULL);
    for (const char *at = g_strdelimit(whole, "\t\r", ' '); *at != '\0';) {
        const char letter = *at++;
        if (letter == '$') {
            at = append_operand(text, at, assembly, call);
        } else if (letter != ' ' || *at != ' ') {
            g_string_append_c(text, letter);
        }
    }
    return g_string_free(text, false);
}

static void add_statement(const struct program *program, struct assembly *assembly,
                          const char *statement)
{
    struct machine_instruction instruction = {0};
    if (*statement == '\0' || assembly->refused != NULL) {
        return;
    }
    if (program->toolchain->assemble == NULL ||
        !program->toolchain->assemble(statement, &instruction)) {
        assembly->refused = g_strdup(statement);
    } else if (instruction.service != NULL) {
        const struct assembly_step step = {assembly_service(program, instruction.service),
                                           instruction.argument};
        g_assert(step.service != NULL);
        g_array_append_val(assembly->steps, step);
    }
}

/* A semicolon ends a statement, unless it is what starts a comment on this target. */
static void add_statements(const struct program *program, struct assembly *assembly,
                           const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        const char *slashes = strstr(*line, "//");
        (*line)[slashes != NULL ? (size_t)(slashes - *line) : strlen(*line)] = '\0';
        *strchrnul(*line, program->target->assembly_comment) = '\0';
        g_auto(GStrv) statements = g_strsplit(*line, ";", -1);
        for (char **statement = statements; *statement != NULL; statement++) {
            add_statement(program, assembly, g_strstrip(*statement));
        }
    }
}

struct assembly *assembly_read(const struct program *program, LLVMValueRef call)
{
    struct assembly *assembly = g_new0(struct assembly, 1);
    assembly->steps = g_array_new(false, false, sizeof(struct assembly_step));
    const bool has_values = read_constraints(assembly, LLVMGetCalledValue(call));
    assembly->operand_count = has_values ? assembly->operand_count : 0;
    g_autofree char *text = read_text(assembly, call);
    add_statements(program, assembly, text);
    const bool needs_operands = assembly->steps->len != 0 || ir_kind(call) != LLVMVoidTypeKind;
    const bool gets_operands =
        has_values && (assembly->operand_count == 0 || assembly_service(program, "__asm_set"));
    if (!needs_operands) {
        assembly->operand_count = 0;
    } else if (!gets_operands && assembly->refused == NULL) {
        assembly->refused = g_strdup(g_strstrip(g_strdelimit(text, "\n", ' ')));
    }
    return assembly;
}

void assembly_free(struct assembly *assembly)
{
    g_array_unref(assembly->steps);
    g_free(assembly->refused);
    g_free(assembly);
}
