/* Vircon32 assembly as C. What needs the real stack or the addresses of code (`call`, `ret`, BP, SP
 * and labels outside the block) stays assembly, which the core refuses if the game can reach it. */
#include <string.h>

#include "hw/vircon32/sdk/src/ports.h"
#include "hw/vircon32/toolchain/dialect.h"

/* In the C that is written here, $ stands for a prefix that no name of the game's has. */
#define FLOAT_OPERATION(name) "$a.f = __vircon32_float(" #name ", $a.f, $b.f)"
#define NOT_BY_ZERO(divisor) "if (" divisor " == 0) __vircon32_divided_by_zero(); "

enum effect {
    READS,   /* Its first operand. */
    CHANGES, /* Reads it, and then sets it. */
    SETS,    /* Without reading it. */
    JUMPS,   /* To its last operand. */
    LOCATES, /* Sets it to where the second is. */
};

/* `code` finds the operands in the words $a and $b, and leaves the result in $a. */
static const struct instruction {
    const char *name;
    unsigned operands;
    enum effect effect;
    const char *code;
} instructions[] = {
    {"hlt", 0, READS, "__goldcart_exit()"},
    {"wait", 0, READS, "__vircon32_wait()"},
    {"jmp", 1, JUMPS, ""},
    {"jt", 2, JUMPS, "if ($a.i)"},
    {"jf", 2, JUMPS, "if (!$a.i)"},
    {"mov", 2, SETS, "$a = $b"},
    {"lea", 2, LOCATES, "$a = $b"},
    {"push", 1, READS, "__vircon32_push($a.i)"},
    {"pop", 1, SETS, "$a.i = __vircon32_pop()"},
    {"in", 2, SETS, "$a.i = __vircon32_in($b.i)"},
    {"out", 2, READS, "__vircon32_out($a.i, $b.i)"},
    {"movs", 0, READS, "__vircon32_movs()"},
    {"sets", 0, READS, "__vircon32_sets()"},
    {"ieq", 2, CHANGES, "$a.i = $a.i == $b.i"},
    {"ine", 2, CHANGES, "$a.i = $a.i != $b.i"},
    {"igt", 2, CHANGES, "$a.i = $a.i > $b.i"},
    {"ige", 2, CHANGES, "$a.i = $a.i >= $b.i"},
    {"ilt", 2, CHANGES, "$a.i = $a.i < $b.i"},
    {"ile", 2, CHANGES, "$a.i = $a.i <= $b.i"},
    {"feq", 2, CHANGES, "$a.i = $a.f == $b.f"},
    {"fne", 2, CHANGES, "$a.i = $a.f != $b.f"},
    {"fgt", 2, CHANGES, "$a.i = $a.f > $b.f"},
    {"fge", 2, CHANGES, "$a.i = $a.f >= $b.f"},
    {"flt", 2, CHANGES, "$a.i = $a.f < $b.f"},
    {"fle", 2, CHANGES, "$a.i = $a.f <= $b.f"},
    {"cif", 1, CHANGES, "$a.f = $a.i"},
    {"cfi", 1, CHANGES, "$a.i = $a.f"},
    {"cib", 1, CHANGES, "$a.i = $a.i != 0"},
    {"cfb", 1, CHANGES, "$a.i = $a.f != 0"},
    {"not", 1, CHANGES, "$a.i = ~$a.i"},
    {"bnot", 1, CHANGES, "$a.i = !$a.i"},
    {"and", 2, CHANGES, "$a.i &= $b.i"},
    {"or", 2, CHANGES, "$a.i |= $b.i"},
    {"xor", 2, CHANGES, "$a.i ^= $b.i"},
    {"shl", 2, CHANGES, "$a.i = __vircon32_shift($a.i, $b.i)"},
    {"iadd", 2, CHANGES, "$a.i += $b.i"},
    {"isub", 2, CHANGES, "$a.i -= $b.i"},
    {"imul", 2, CHANGES, "$a.i *= $b.i"},
    {"idiv", 2, CHANGES, NOT_BY_ZERO("$b.i") "$a.i /= $b.i"},
    {"imod", 2, CHANGES, NOT_BY_ZERO("$b.i") "$a.i %= $b.i"},
    {"isgn", 1, CHANGES, "$a.i = -$a.i"},
    {"imin", 2, CHANGES, "if ($b.i < $a.i) $a = $b"},
    {"imax", 2, CHANGES, "if ($b.i > $a.i) $a = $b"},
    {"iabs", 1, CHANGES, "if ($a.i < 0) $a.i = -$a.i"},
    {"fadd", 2, CHANGES, "$a.f += $b.f"},
    {"fsub", 2, CHANGES, "$a.f -= $b.f"},
    {"fmul", 2, CHANGES, "$a.f *= $b.f"},
    {"fdiv", 2, CHANGES, NOT_BY_ZERO("$b.f") "$a.f /= $b.f"},
    {"fsgn", 1, CHANGES, "$a.f = -$a.f"},
    {"fmin", 2, CHANGES, "if ($b.f < $a.f) $a = $b"},
    {"fmax", 2, CHANGES, "if ($b.f > $a.f) $a = $b"},
    {"fabs", 1, CHANGES, "$a.f = __builtin_fabsf($a.f)"},
    {"flr", 1, CHANGES, "$a.f = __builtin_floorf($a.f)"},
    {"ceil", 1, CHANGES, "$a.f = __builtin_ceilf($a.f)"},
    {"sin", 1, CHANGES, FLOAT_OPERATION(0)},
    {"acos", 1, CHANGES, FLOAT_OPERATION(1)},
    {"atan2", 2, CHANGES, FLOAT_OPERATION(2)},
    {"log", 1, CHANGES, FLOAT_OPERATION(3)},
    {"pow", 2, CHANGES, FLOAT_OPERATION(4)},
    {"fmod", 2, CHANGES, FLOAT_OPERATION(5)},
    {"round", 1, CHANGES, FLOAT_OPERATION(6)},
};

_Static_assert(VIRCON32_SIN == 0 && VIRCON32_ACOS == 1 && VIRCON32_ATAN2 == 2 &&
                   VIRCON32_LOG == 3 && VIRCON32_POW == 4 && VIRCON32_FMOD == 5 &&
                   VIRCON32_ROUND == 6,
               "the table has these as numbers");

/* ---- Operands ---- */

/* C for an int, which is NULL if the operand is not understood. */
struct operand {
    const char *word;
    bool is_constant;
    const char *rotation; /* From what the word holds to what a register would. */
};

G_GNUC_PRINTF(2, 3) static const char *keep(struct source *source, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return g_string_chunk_insert_const(source->strings, text);
}

static bool is_name(const char *text)
{
    return text[0] != '\0' &&
           text[strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_")] == '\0';
}

static bool parse_constant(const char *text, int32_t *value)
{
#define NAME_AND_VALUE(name, value) {#name, (value)},
    static const struct {
        const char *name;
        int32_t value;
    } names[] = {VIRCON32_EACH_NAME(NAME_AND_VALUE){"true", 1}, {"false", 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_ascii_strcasecmp(text, names[i].name) == 0) {
            *value = names[i].value;
            return true;
        }
    }
    char *end = NULL;
    if (strchr(text, '.') != NULL) {
        const float real = (float)g_ascii_strtod(text, &end);
        memcpy(value, &real, sizeof real);
    } else {
        *value = (int32_t)g_ascii_strtoll(text, &end, strchr(text, 'x') != NULL ? 16 : 10);
    }
    return end != text && *end == '\0';
}

static struct operand parse_simple(struct source *source, const char *text)
{
    static const char *const registers[] = {"r0",  "r1",  "r2", "r3", "r4",  "r5",
                                            "r6",  "r7",  "r8", "r9", "r10", "r11",
                                            "r12", "r13", "cr", "sr", "dr"};
    for (unsigned i = 0; i < G_N_ELEMENTS(registers); i++) {
        if (g_ascii_strcasecmp(text, registers[i]) == 0) {
            return (struct operand){keep(source, "__vircon32_registers[%u]", i < 14 ? i : i - 3),
                                    false, "0"};
        }
    }
    int32_t value = 0;
    return (struct operand){parse_constant(text, &value) ? keep(source, "%d", value) : NULL, true,
                            "0"};
}

/* A register, a constant, `{variable}`, or `[base]` with an optional offset. A pointer in a
 * register counts words; 5 is clang's class of pointer types. */
static struct operand parse_operand(struct source *source, const char *text)
{
    if (!(text[0] == '{' && g_str_has_suffix(text, "}")) &&
        !(text[0] == '[' && g_str_has_suffix(text, "]"))) {
        return parse_simple(source, text);
    }
    g_autofree char *inside = g_strstrip(g_strndup(text + 1, strlen(text) - 2));
    if (text[0] == '{') {
        return (struct operand){is_name(inside) ? keep(source, "*(int *)&%s", inside) : NULL, false,
                                keep(source, "2 * (__builtin_classify_type(%s) == 5)", inside)};
    }
    char *sign = inside + strcspn(inside, "+-");
    const char *offset = *sign == '\0' ? "0" : parse_simple(source, g_strstrip(sign + 1)).word;
    const bool subtracts = *sign == '-';
    *sign = '\0';
    const char *base = parse_simple(source, g_strstrip(inside)).word;
    return (struct operand){base != NULL && offset != NULL
                                ? keep(source, "*(int *)__builtin_rotateleft32(%s %c (%s), 2)",
                                       base, subtracts ? '-' : '+', offset)
                                : NULL,
                            false, "0"};
}

/* ---- Statements ---- */

struct assembly_block {
    struct source *source;
    GHashTable *labels;
};

static const struct instruction *find_instruction(const char *name, unsigned operands)
{
    for (size_t i = 0; i < G_N_ELEMENTS(instructions); i++) {
        if (g_ascii_strcasecmp(name, instructions[i].name) == 0 &&
            instructions[i].operands == operands) {
            return &instructions[i];
        }
    }
    return NULL;
}

static const char *loading(struct source *source, char name, const struct operand *operand)
{
    return keep(source, "$%c.i = __builtin_rotateright32(%s, %s);", name, operand->word,
                operand->rotation);
}

static const char *storing(struct source *source, const struct operand *operand)
{
    return keep(source, "%s = __builtin_rotateleft32($a.i, %s);", operand->word, operand->rotation);
}

static bool translate(const struct assembly_block *block, const struct instruction *instruction,
                      char **texts, GString *code)
{
    const enum effect effect = instruction->effect;
    const unsigned values = instruction->operands - (effect == JUMPS);
    struct operand operands[2] = {{NULL}};
    g_string_append(code, "{ union { int i; float f; } $a = {0}, $b = {0};");
    for (unsigned i = 0; i < values; i++) {
        struct operand *operand = &operands[i];
        *operand = parse_operand(block->source, g_strstrip(texts[i]));
        if (operand->word == NULL ||
            (i == 0 && operand->is_constant && effect != READS && effect != JUMPS)) {
            return false;
        }
        if (i == 1 && effect == LOCATES) {
            *operand = (struct operand){keep(block->source, "(int)&%s", operand->word), true, "2"};
        }
        if (i == 1 || (effect != SETS && effect != LOCATES)) {
            g_string_append(code, loading(block->source, (char)('a' + i), operand));
        }
    }
    if (effect == JUMPS) {
        g_string_append_printf(code, "%s goto $%s; }", instruction->code,
                               g_strstrip(texts[values]));
        return g_hash_table_contains(block->labels, texts[values]);
    }
    g_string_append_printf(code, "%s; %s }", instruction->code,
                           effect == READS ? "" : storing(block->source, &operands[0]));
    return true;
}

static void put_code(struct source *source, struct token *token, GString *code)
{
    g_string_replace(code, "$", "__goldcart_", 0);
    source_replace(source, token, "%s", code->str);
}

static char *statement_of(const struct token *string)
{
    return g_strstrip(g_strndup(string->text + 1, strcspn(string->text + 1, ";\"\\")));
}

/* Cuts the colon off a label. */
static bool take_label(char *text)
{
    char *colon = strchr(text, ':');
    if (colon == NULL || colon[1] != '\0') {
        return false;
    }
    *colon = '\0';
    return is_name(g_strchomp(text));
}

static void rewrite_statement(const struct assembly_block *block, struct token *string)
{
    g_autofree char *text = statement_of(string);
    g_autofree char *name = g_strndup(text, strcspn(text, " \t"));
    g_auto(GStrv) texts = g_strsplit(text + strlen(name), ",", -1);
    const struct instruction *instruction = find_instruction(name, g_strv_length(texts));
    g_autoptr(GString) code = g_string_new("");
    if (take_label(text)) {
        g_string_printf(code, "$%s:;", text);
    } else if (text[0] != '\0' &&
               (instruction == NULL || !translate(block, instruction, texts, code))) {
        g_string_printf(code, "__asm__(\"%s\");", g_strdelimit(text, "%", '?'));
    }
    put_code(block->source, string, code);
}

void vircon32_rewrite_assembly(struct source *source, struct token *keyword, const char *result)
{
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const struct assembly_block block = {source, labels};
    struct token *token = keyword->next->next;
    token_erase(keyword, keyword);
    for (const struct token *string = token; string->kind == TOKEN_STRING; string = string->next) {
        g_autofree char *text = statement_of(string);
        if (take_label(text)) {
            g_hash_table_add(labels, g_steal_pointer(&text));
        }
    }
    for (; token->kind == TOKEN_STRING; token = token->next) {
        rewrite_statement(&block, token);
    }
    if (result != NULL) {
        g_autoptr(GString) code = g_string_new("");
        char variable[] = "{__goldcart_result}";
        char r0[] = "r0";
        g_string_printf(code, "%s __goldcart_result;", result);
        translate(&block, find_instruction("mov", 2), (char *[]){variable, r0}, code);
        g_string_append(code, "return __goldcart_result;");
        put_code(source, source_before(source, token, " "), code);
    }
}
