#include "core/compile/program.h"

#include <string.h>

#include "core/base/paths.h"
#include "core/compile/ir.h"

struct place program_place(LLVMValueRef value)
{
    if (LLVMIsAInstruction(value) && LLVMGetDebugLocLine(value) == 0) {
        value = ir_function_of(value);
    }
    unsigned length = 0;
    const char *start = LLVMGetDebugLocFilename(value, &length);
    g_autofree char *copy = g_strndup(start != NULL ? start : "", length);
    const char *file = copy;
    while (g_str_has_prefix(file, "./")) {
        file += 2;
    }
    return (struct place){g_intern_string(file), LLVMGetDebugLocLine(value)};
}

bool program_is_sdk(LLVMValueRef value)
{
    return paths_is_own(program_place(value).file);
}

void program_error(struct program *program, struct place place, const char *format, ...)
{
    g_autoptr(GString) line = g_string_new(place.file);
    if (place.line != 0) {
        g_string_append_printf(line, ":%u", place.line);
    }
    g_string_append(line, line->len != 0 ? ": error: " : "error: ");
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(line, format, arguments);
    va_end(arguments);
    g_string_append_c(line, '\n');
    if (!g_str_has_suffix(program->errors->str, line->str)) {
        g_string_append(program->errors, line->str);
    }
}

uint32_t program_add_entry(struct program *program, enum abi_table table, const void *entry,
                           size_t size)
{
    const uint32_t index = program->tables[table]->len / (uint32_t)size;
    g_byte_array_append(program->tables[table], entry, (unsigned)size);
    return index;
}

uint32_t program_add_text(struct program *program, const char *text)
{
    void *offset = NULL;
    if (!g_hash_table_lookup_extended(program->texts, text, NULL, &offset)) {
        offset = GUINT_TO_POINTER(program->tables[ABI_TEXT]->len);
        g_hash_table_insert(program->texts, g_strdup(text), offset);
        program_add_entry(program, ABI_TEXT, text, strlen(text) + 1);
    }
    return GPOINTER_TO_UINT(offset);
}

static uint32_t add_site(struct program *program, LLVMValueRef value, uint32_t column)
{
    const struct place place = program_place(value);
    const struct guest_site site = {
        .file = program_add_text(program, place.file),
        .line = place.line,
        .function = program_add_text(
            program, ir_name(LLVMIsAFunction(value) ? value : ir_function_of(value))),
        .of_sdk = place.line == 0 || paths_is_own(place.file),
        .column = column,
    };
    g_autoptr(GBytes) key = g_bytes_new(&site, sizeof site);
    uint32_t index = GPOINTER_TO_UINT(g_hash_table_lookup(program->sites, key));
    if (index == 0) {
        index = program_add_entry(program, ABI_SITES, &site, sizeof site);
        g_hash_table_insert(program->sites, g_bytes_ref(key), GUINT_TO_POINTER(index));
    }
    return index;
}

uint32_t program_add_site(struct program *program, LLVMValueRef value)
{
    return add_site(program, value, 0);
}

uint32_t program_add_call_site(struct program *program, LLVMValueRef call)
{
    return add_site(program, call, LLVMGetDebugLocColumn(call));
}
