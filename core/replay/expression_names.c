/* Looks up the types, members, variables and constants that a game's source declares. */
#include <string.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/text.h"
#include "core/replay/expression_tree.h"

static const struct type *keep_type(struct expression *expression, struct type type)
{
    return expression_keep(expression, g_memdup2(&type, sizeof type));
}

uint32_t type_int_size(const struct expression *expression)
{
    return expression->module->machine->target.int_size;
}

const struct type *type_basic(struct expression *expression, enum guest_type_kind kind,
                              uint32_t size)
{
    return keep_type(expression, (struct type){kind, size});
}

const struct type *type_pointer(struct expression *expression, const struct type *target)
{
    return keep_type(
        expression,
        (struct type){GUEST_POINTER, expression->module->machine->target.pointer_size, target});
}

/* Prefers a unit that saw the whole type. Gives 0 if none has it. */
static uint32_t find_type_name(const struct module *module, const char *name)
{
    uint32_t found = 0;
    for (size_t i = 0; i < module->type_name_count && module->types[found].size == 0; i++) {
        if (strcmp(module->text + module->type_names[i].name, name) == 0) {
            found = module->type_names[i].type;
        }
    }
    return found;
}

const struct type *type_of_module(struct expression *expression, uint32_t index)
{
    const struct module *module = expression->module;
    const struct guest_type *source = &module->types[index];
    if (source->kind == GUEST_RECORD && source->size == 0) {
        const uint32_t whole = find_type_name(module, module->text + source->name);
        source = whole != 0 ? &module->types[whole] : source;
    }
    struct type type = {source->kind, source->size, .source = source};
    if (type.kind == GUEST_POINTER || type.kind == GUEST_ARRAY) {
        type.target = type_of_module(expression, source->target);
        type.length = type.kind == GUEST_ARRAY ? source->count : 0;
    }
    return keep_type(expression, type);
}

const struct type *type_named(struct expression *expression, const char *name)
{
    const uint32_t index = find_type_name(expression->module, name);
    return index != 0 ? type_of_module(expression, index) : NULL;
}

static bool search_members(const struct module *module, const struct guest_type *record,
                           struct near_match *match, struct guest_member *found)
{
    for (uint32_t i = 0; i < record->count; i++) {
        const struct guest_member *member = &module->members[record->first + i];
        const struct guest_type *type = &module->types[member->type];
        const char *name = module->text + member->name;
        if (strcmp(name, match->wrong) == 0) {
            *found = *member;
            return true;
        }
        if (name[0] == '\0' && type->kind == GUEST_RECORD &&
            search_members(module, type, match, found)) {
            found->bit_offset += member->bit_offset;
            return true;
        }
        near_match_offer(match, name);
    }
    return false;
}

bool type_find_member(const struct module *module, const struct type *record, const char *name,
                      struct guest_member *found, GError **error)
{
    struct near_match match = {name};
    return search_members(module, record->source, &match, found) ||
           near_match_error(&match, "field", error);
}

/* The game's own come before the SDK's, and those at file scope before those in functions. */
static int rank(const struct guest_variable *variable)
{
    return ((variable->flags & GUEST_OF_SDK) != 0 ? 0 : 2) + (variable->function != 0 ? 0 : 1);
}

static bool in_scope(const struct module *module, const struct guest_variable *variable,
                     const char *file, const char *function)
{
    return (file == NULL || file_ends_with_path(module->text + variable->unit, file)) &&
           (function == NULL || strcmp(module->text + variable->function, function) == 0);
}

static char *qualified_name(const struct module *module, const struct guest_variable *variable)
{
    return g_strdup_printf("'%s'::%s%s%s", module->text + variable->unit,
                           module->text + variable->function, variable->function != 0 ? "::" : "",
                           module->text + variable->name);
}

static bool find_variable(const struct module *module, const char *file, const char *function,
                          const char *name, struct symbol *symbol, GError **error)
{
    const struct guest_variable *best = NULL;
    const struct guest_variable *rival = NULL;
    for (size_t i = 0; i < module->variable_count; i++) {
        const struct guest_variable *variable = &module->variables[i];
        if (strcmp(module->text + variable->name, name) != 0 ||
            !in_scope(module, variable, file, function)) {
            continue;
        }
        if (best == NULL || rank(variable) > rank(best)) {
            best = variable;
            rival = NULL;
        } else if (rank(variable) == rank(best) && variable->address != best->address) {
            rival = variable;
        }
    }
    if (rival != NULL) {
        g_autofree char *one = qualified_name(module, best);
        g_autofree char *other = qualified_name(module, rival);
        return error_set(error, "'%s' is ambiguous; write %s or %s", name, one, other);
    }
    symbol->variable = best;
    return true;
}

static bool find_constant(const struct module *module, const char *file, const char *name,
                          struct symbol *symbol, GError **error)
{
    for (size_t i = 0; i < module->constant_count; i++) {
        const struct guest_constant *constant = &module->constants[i];
        if (strcmp(module->text + constant->name, name) != 0 ||
            (file != NULL && !file_ends_with_path(module->text + constant->file, file))) {
            continue;
        }
        if (symbol->constant != NULL && symbol->constant->value != constant->value) {
            return error_set(error, "'%s' is ambiguous; write '%s'::%s or '%s'::%s", name,
                             module->text + symbol->constant->file, name,
                             module->text + constant->file, name);
        }
        symbol->constant = constant;
    }
    return true;
}

bool symbol_find(const struct module *module, const char *file, const char *function,
                 const char *name, struct symbol *symbol, GError **error)
{
    *symbol = (struct symbol){0};
    /* Only the game's own file-scope variable hides the frame counter. */
    const bool is_frame = file == NULL && function == NULL && strcmp(name, "frame") == 0;
    bool at_file_scope = false;
    for (size_t i = 0; is_frame && i < module->variable_count; i++) {
        const struct guest_variable *variable = &module->variables[i];
        at_file_scope |= rank(variable) == 3 && strcmp(module->text + variable->name, name) == 0;
    }
    if (is_frame && !at_file_scope) {
        return true;
    }
    if (!find_variable(module, file, function, name, symbol, error)) {
        return false;
    }
    if (function != NULL || (symbol->variable != NULL && rank(symbol->variable) == 3)) {
        return true;
    }
    if (!find_constant(module, file, name, symbol, error)) {
        return false;
    }
    symbol->variable = symbol->constant != NULL ? NULL : symbol->variable;
    return true;
}

bool symbol_unknown(const struct module *module, const char *name, GError **error)
{
    struct near_match match = {name};
    for (size_t i = 0; i < module->variable_count; i++) {
        near_match_offer(&match, module->text + module->variables[i].name);
    }
    for (size_t i = 0; i < module->constant_count; i++) {
        near_match_offer(&match, module->text + module->constants[i].name);
    }
    near_match_offer(&match, "frame");
    if (match.best == NULL) {
        return error_set(error,
                         "unknown variable '%.80s'; a replay sees globals, statics and enum "
                         "constants, but no macros or locals",
                         name);
    }
    if (strcmp(match.best, name) == 0) {
        return error_set(error, "that file or function has no '%s'", name);
    }
    return near_match_error(&match, "variable", error);
}
