#include "hw/msx/toolchain/sdas.h"

#include <string.h>

#include "core/base/error.h"
#include "core/base/text.h"

#define CONSTANTS ".section .rodata"

/* NULL is for a directive that changes nothing here. */
static const char *const directives[][2] = {
    {".db", ".byte"},    {".byte", ".byte"},   {".fcb", ".byte"},      {".dw", ".short"},
    {".word", ".short"}, {".fdb", ".short"},   {".ds", ".space"},      {".blkb", ".space"},
    {".rmb", ".space"},  {".ascii", ".ascii"}, {".str", ".ascii"},     {".asciz", ".asciz"},
    {".strz", ".asciz"}, {".globl", ".globl"}, {".incbin", ".incbin"}, {".module", NULL},
    {".optsdcc", NULL},  {".title", NULL},
};

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (g_ascii_isalnum(text[length]) || text[length] == '_' || text[length] == '.') {
        length++;
    }
    return length;
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t\r");
}

/* SDCC puts an underscore before each name of C. Other names are kept apart from those. */
static void append_name(GString *out, const char *name, size_t length)
{
    const bool of_c = name[0] == '_';
    g_string_append_printf(out, "%s%.*s", of_c ? "" : "sdas.", (int)length - of_c, name + of_c);
}

/* Up to a comment. A number is decimal even after a zero, and may follow a "#". */
static void append_operands(GString *out, const char *text)
{
    while (*text != '\0' && *text != ';' && *text != '\r') {
        size_t length = MAX(name_length(text), 1);
        if (*text == '"') {
            length = 1 + strcspn(text + 1, "\"");
            length += text[length] == '"';
            g_string_append_len(out, text, (gssize)length);
        } else if (*text == '\'' && text[1] != '\0') {
            g_string_append_printf(out, "%u", (unsigned char)text[1]);
            length = text[2] == '\'' ? 3 : 2;
        } else if (g_ascii_isalpha(*text) || *text == '_') {
            append_name(out, text, length);
        } else if (*text == '0' && g_ascii_isdigit(text[1])) {
            length = 1;
        } else if (*text != '#') {
            g_string_append_len(out, text, (gssize)length);
        }
        text += length;
    }
}

/* Gives what follows them. Two colons make a label global. */
static const char *append_labels(GString *out, GString *globals, const char *line)
{
    for (size_t length; (length = name_length(line)) != 0 && line[length] == ':';) {
        append_name(out, line, length);
        g_string_append(out, ": ");
        if (line[length + 1] == ':') {
            g_string_append(globals, ".globl ");
            append_name(globals, line, length);
            g_string_append_c(globals, '\n');
        }
        line = skip_spaces(line + length + strspn(line + length, ":"));
    }
    return line;
}

static bool append_statement(GString *out, const char *statement)
{
    const size_t length = name_length(statement);
    const char *operands = skip_spaces(statement + length);
    g_autofree char *word = g_ascii_strdown(statement, (gssize)length);
    if (*statement == '\0' || *statement == ';' || *operands == '=') {
        append_operands(out, statement);
        return true;
    }
    if (strcmp(word, ".area") == 0) {
        g_string_append(out, g_str_has_prefix(operands, "_DATA") ? ".data" : CONSTANTS);
        return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(directives); i++) {
        if (strcmp(word, directives[i][0]) == 0) {
            if (directives[i][1] != NULL) {
                g_string_append_printf(out, "%s ", directives[i][1]);
                append_operands(out, operands);
            }
            return true;
        }
    }
    return false;
}

char *sdas_to_gnu(const char *name, const char *text, GError **error)
{
    g_autofree char *escaped = g_strescape(name, NULL);
    g_auto(GStrv) lines = g_strsplit(text_skip_bom(text), "\n", -1);
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GString) globals = g_string_new(NULL);
    g_string_printf(out, CONSTANTS "\n#line 1 \"%s\"\n", escaped);
    for (unsigned i = 0; lines[i] != NULL; i++) {
        const char *statement = append_labels(out, globals, skip_spaces(lines[i]));
        if (!append_statement(out, statement)) {
            error_at(error, (struct place){name, i + 1}, "`%.*s` is not data",
                     (int)strcspn(statement, " \t\r;"), statement);
            return NULL;
        }
        g_string_append_c(out, '\n');
    }
    return g_strconcat(out->str, globals->str, NULL);
}
