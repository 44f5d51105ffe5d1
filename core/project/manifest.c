#include "core/project/manifest.h"

#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/project/ini_file.h"
#include "core/project/manifest_path.h"
#include "core/project/names.h"
#include "core/project/own_build.h"

struct allowance {
    const struct machine_rule *rule;
    char *file;    /* NULL: anywhere. */
    unsigned line; /* 0: anywhere in the file. */
};

/* ---- The words of each key ---- */

static bool take_source(struct manifest *manifest, const char *word, GError **error)
{
    return manifest_path_add(manifest, manifest->sources, word, G_FILE_TEST_IS_REGULAR, error);
}

static bool take_include(struct manifest *manifest, const char *word, GError **error)
{
    return manifest_path_add(manifest, manifest->includes, word, G_FILE_TEST_IS_DIR, error);
}

/* Whether `word` starts with a C name, which its end or one of `followers` follows. */
static bool starts_with_name(const char *word, const char *followers)
{
    const size_t length = strspn(word, IDENTIFIER_CHARACTERS);
    return length > 0 && !g_ascii_isdigit(word[0]) && strchr(followers, word[length]) != NULL;
}

static bool take_define(struct manifest *manifest, const char *word, GError **error)
{
    if (!starts_with_name(word, "=(")) {
        return error_set(error, "a define is NAME or NAME=VALUE without spaces, not '%s'", word);
    }
    g_ptr_array_add(manifest->defines, g_strdup(word));
    return true;
}

static bool take_stub(struct manifest *manifest, const char *word, GError **error)
{
    if (!starts_with_name(word, "")) {
        return error_set(error, "'%s' is not the name of a function", word);
    }
    g_ptr_array_add(manifest->stubs, g_strdup(word));
    return true;
}

static bool take_binary(struct manifest *manifest, const char *word, GError **error)
{
    if (!starts_with_name(word, "=") || strchr(word, '=') == NULL) {
        return error_set(error, "a binary is SYMBOL=FILE without spaces, not '%s'", word);
    }
    char *binary = manifest_path_with_variables(word, error);
    if (binary == NULL) {
        return false;
    }
    g_ptr_array_add(manifest->binaries, binary);
    const char *path = strchr(binary, '=') + 1;
    return manifest_path_check_file(manifest, path, error);
}

static bool take_place(struct allowance *allowance, const char *text, GError **error)
{
    allowance->file = manifest_path_with_slashes(text);
    char *colon = strrchr(allowance->file, ':');
    uint64_t line = 0;
    if (colon != NULL) {
        *colon = '\0';
        if (!text_to_number(colon + 1, "a line", 1, INT32_MAX, &line, error)) {
            return false;
        }
    }
    allowance->line = (unsigned)line;
    return true;
}

/* RULE, RULE@FILE:LINE or RULE:FILE:LINE; or a FILE:LINE that narrows the rule before it. */
static bool take_allow(struct manifest *manifest, const char *word, GError **error)
{
    GArray *list = manifest->allowances;
    g_autofree char *name = g_strndup(word, strcspn(word, "@:"));
    const char *place = word[strlen(name)] != '\0' ? word + strlen(name) + 1 : NULL;
    struct allowance allowance = {0};
    if (list->len > 0 && g_ascii_strcasecmp(word, "at") == 0) {
        return true;
    }
    if (list->len > 0 && strchr(name, '.') != NULL) {
        const struct allowance *last = &g_array_index(list, struct allowance, list->len - 1);
        allowance.rule = last->rule;
        place = word;
        if (last->file == NULL) {
            g_array_set_size(list, list->len - 1);
        }
    } else {
        allowance.rule = names_find_rule(manifest->machine, name, error);
    }
    const bool ok =
        allowance.rule != NULL && (place == NULL || take_place(&allowance, place, error));
    g_array_append_val(list, allowance);
    return ok;
}

static bool set_folder(char **field, const char *folder, const char *word, GError **error)
{
    g_autofree char *path = manifest_path_with_variables(word, error);
    if (path == NULL) {
        return false;
    }
    g_autofree char *whole = file_join(folder, path);
    g_free(*field);
    *field = file_display_name(whole);
    return true;
}

static bool take_replays(struct manifest *manifest, const char *word, GError **error)
{
    return set_folder(&manifest->replays, manifest->folder, word, error);
}

static bool take_golden(struct manifest *manifest, const char *word, GError **error)
{
    return set_folder(&manifest->golden, manifest->folder, word, error);
}

/* Takes a whole line, whose quotes are the shell's. */
static bool take_build(struct manifest *manifest, const char *line, GError **)
{
    if (line[0] != '\0') {
        g_autofree char *before = manifest->build;
        manifest->build = before != NULL ? g_strconcat(before, " ", line, NULL) : g_strdup(line);
    }
    return true;
}

static bool take_machine(struct manifest *manifest, const char *word, GError **error)
{
    manifest->machine = names_find_machine(word, error);
    return manifest->machine != NULL;
}

static const struct key {
    const char *name;
    bool (*take)(struct manifest *manifest, const char *word, GError **error);
    bool is_list;
} keys[] = {
    {"machine", take_machine, false}, {"sources", take_source, true},
    {"include", take_include, true},  {"define", take_define, true},
    {"replays", take_replays, false}, {"golden", take_golden, false},
    {"allow", take_allow, true},      {"stub", take_stub, true},
    {"binary", take_binary, true},    {"build", take_build, false},
};

static const struct key *find_key(const char *name, GError **error)
{
    struct near_match match = {name};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (strcmp(keys[i].name, name) == 0) {
            return &keys[i];
        }
        near_match_offer(&match, keys[i].name);
    }
    near_match_error(&match, "key", error);
    return NULL;
}

static bool is_key(const char *name)
{
    return find_key(name, NULL) != NULL;
}

/* ---- Entries ---- */

static bool take_game_entry(struct manifest *manifest, const struct ini_entry *entry,
                            GError **error)
{
    const struct key *key = find_key(entry->key, error);
    if (key == NULL) {
        return false;
    }
    if (key->take == take_build) {
        return take_build(manifest, entry->value, error);
    }
    g_auto(GStrv) words = text_split_words(entry->value, key->take == take_define, error);
    if (words == NULL) {
        return false;
    }
    if (!key->is_list) {
        if (entry->continues || words[0] == NULL || words[0][0] == '\0') {
            return error_set(error, "%s takes one value, on its own line", key->name);
        }
        return key->take(manifest, words[1] == NULL ? words[0] : entry->value, error);
    }
    for (size_t i = 0; words[i] != NULL; i++) {
        if (key->take != take_define && g_str_has_suffix(words[i], ",")) {
            words[i][strlen(words[i]) - 1] = '\0';
        }
        if (words[i][0] != '\0' && !key->take(manifest, words[i], error)) {
            return false;
        }
    }
    return true;
}

/* Takes the entry at `index` with those that continue it. */
static bool take_option(struct manifest *manifest, const GArray *entries, unsigned index,
                        GError **error)
{
    const struct ini_entry *entry = &g_array_index(entries, struct ini_entry, index);
    g_autoptr(GString) value = g_string_new(entry->value);
    for (unsigned i = 1; index + i < entries->len && entry[i].continues; i++) {
        g_string_append_printf(value, "%s%s", value->len > 0 ? " " : "", entry[i].value);
    }
    const struct machine_option *option =
        names_find_option(manifest->machine, entry->key, value->str, error);
    if (option != NULL) {
        g_ptr_array_add(manifest->options, g_strconcat(option->name, "=", value->str, NULL));
    }
    return option != NULL;
}

static const struct ini_entry *find_entry(const GArray *entries, const char *section,
                                          const char *key)
{
    for (unsigned i = 0; i < entries->len; i++) {
        const struct ini_entry *entry = &g_array_index(entries, struct ini_entry, i);
        if (strcmp(entry->section, section) == 0 && strcmp(entry->key, key) == 0) {
            return entry;
        }
    }
    return NULL;
}

/* Finds wrong names, before anything is said to be missing. */
static bool check_entry(const GArray *entries, const struct ini_entry *entry, GError **error)
{
    if (entry->section[0] == '\0') {
        return error_at(error, entry->place, "put a line [game] before the first key");
    }
    if (strcmp(entry->section, "game") == 0) {
        if (find_key(entry->key, error) == NULL) {
            return error_locate(error, entry->place);
        }
    } else if (names_find_machine(entry->section, NULL) == NULL) {
        struct near_match match = {entry->section};
        near_match_offer(&match, "game");
        for (size_t i = 0; machine_list[i].machine != NULL; i++) {
            near_match_offer(&match, machine_list[i].machine->name);
        }
        near_match_error(&match, "section", error);
        return error_locate(error, entry->section_place);
    }
    const struct ini_entry *first = find_entry(entries, entry->section, entry->key);
    if (first != entry && !entry->continues) {
        return error_at(
            error, entry->place,
            "duplicate key '%s', first set on line %u; a list goes on in indented lines",
            entry->key, first->place.line);
    }
    return true;
}

static bool take_entry(struct manifest *manifest, const GArray *entries, unsigned index,
                       GError **error)
{
    const struct ini_entry *entry = &g_array_index(entries, struct ini_entry, index);
    if (strcmp(entry->section, "game") == 0) {
        return take_game_entry(manifest, entry, error) || error_locate(error, entry->place);
    }
    if (strcmp(entry->section, manifest->machine->name) != 0) {
        return error_at(error, entry->section_place, "[%s] does not apply, as the machine is %s",
                        entry->section, manifest->machine->name);
    }
    return entry->continues || take_option(manifest, entries, index, error) ||
           error_locate(error, entry->place);
}

static bool is_build(const struct ini_entry *entry)
{
    return strcmp(entry->section, "game") == 0 && strcmp(entry->key, "build") == 0;
}

static bool take_entries(struct manifest *manifest, const GArray *entries, const char *path,
                         bool builds, GError **error)
{
    struct place game = {path, 1};
    for (unsigned i = 0; i < entries->len; i++) {
        const struct ini_entry *entry = &g_array_index(entries, struct ini_entry, i);
        if (!check_entry(entries, entry, error)) {
            return false;
        }
        game = strcmp(entry->section, "game") == 0 ? entry->section_place : game;
        if (is_build(entry)) {
            take_game_entry(manifest, entry, NULL);
        }
    }
    const struct ini_entry *machine = find_entry(entries, "game", "machine");
    if (machine == NULL) {
        return error_at(error, game, "[game] needs a line such as `machine = %s`",
                        machine_list[0].machine->name);
    }
    if (!take_game_entry(manifest, machine, error)) {
        return error_locate(error, machine->place);
    }
    if (builds && manifest->build != NULL &&
        !own_build_run(manifest->build, manifest->folder, error)) {
        return error_locate(error, find_entry(entries, "game", "build")->place);
    }
    for (unsigned i = 0; i < entries->len; i++) {
        if (!is_build(&g_array_index(entries, struct ini_entry, i)) &&
            !take_entry(manifest, entries, i, error)) {
            return false;
        }
    }
    return manifest->sources->len > 0 ||
           error_at(error, game, "[game] needs a line such as `sources = *.c`");
}

/* ---- The manifest ---- */

static void clear_allowance(void *data)
{
    g_free(((struct allowance *)data)->file);
}

static GPtrArray *new_list(void)
{
    return g_ptr_array_new_null_terminated(1, g_free, true);
}

struct manifest *manifest_new(const struct machine *machine, const char *folder)
{
    struct manifest *manifest = g_new(struct manifest, 1);
    *manifest = (struct manifest){
        .machine = machine,
        .folder = g_strdup(folder),
        .replays = file_join(folder, "replays"),
        .golden = file_join(folder, "golden"),
        .sources = new_list(),
        .includes = new_list(),
        .defines = new_list(),
        .stubs = new_list(),
        .binaries = new_list(),
        .options = new_list(),
        .allowances = g_array_new(false, false, sizeof(struct allowance)),
    };
    g_array_set_clear_func(manifest->allowances, clear_allowance);
    return manifest;
}

struct manifest *manifest_load(const char *path, bool builds, GError **error)
{
    const bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *file = is_folder ? file_join(path, MANIFEST_NAME) : g_strdup(path);
    if (is_folder && !g_file_test(file, G_FILE_TEST_EXISTS)) {
        error_at(error, (struct place){path},
                 "has no " MANIFEST_NAME "; `goldcart init` writes one");
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(file);
    g_autoptr(GArray) entries = ini_file_read(file, is_key, error);
    g_autoptr(manifest_auto) manifest = manifest_new(NULL, folder);
    return entries != NULL && take_entries(manifest, entries, file, builds, error)
               ? g_steal_pointer(&manifest)
               : NULL;
}

void manifest_free(struct manifest *manifest)
{
    if (manifest == NULL) {
        return;
    }
    g_free(manifest->build);
    g_free(manifest->folder);
    g_free(manifest->replays);
    g_free(manifest->golden);
    g_ptr_array_unref(manifest->sources);
    g_ptr_array_unref(manifest->includes);
    g_ptr_array_unref(manifest->defines);
    g_ptr_array_unref(manifest->stubs);
    g_ptr_array_unref(manifest->binaries);
    g_ptr_array_unref(manifest->options);
    g_array_unref(manifest->allowances);
    g_free(manifest);
}

struct manifest *manifest_peek(const char *folder)
{
    g_autofree char *file = file_join(folder, MANIFEST_NAME);
    g_autoptr(GArray) entries = ini_file_read(file, is_key, NULL);
    if (entries == NULL) {
        return NULL;
    }
    struct manifest *manifest = manifest_new(NULL, folder);
    for (unsigned i = 0; i < entries->len; i++) {
        const struct ini_entry *entry = &g_array_index(entries, struct ini_entry, i);
        /* A rule is looked for among its machine's. */
        if (strcmp(entry->section, "game") == 0 && strcmp(entry->key, "allow") != 0) {
            take_game_entry(manifest, entry, NULL);
        }
    }
    return manifest;
}

char *manifest_peek_folder(const char *folder, const char *key)
{
    g_autofree char *file = file_join(folder, MANIFEST_NAME);
    g_autoptr(GArray) entries = ini_file_read(file, is_key, NULL);
    if (entries == NULL) {
        return NULL;
    }
    g_autoptr(manifest_auto) manifest = manifest_new(NULL, folder);
    const struct ini_entry *entry = find_entry(entries, "game", key);
    if (entry != NULL) {
        take_game_entry(manifest, entry, NULL);
    }
    return g_strdup(strcmp(key, "replays") == 0 ? manifest->replays : manifest->golden);
}

char *manifest_below_replays(const char *replays, const char *path)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return file_below(replays, path);
    }
    /* The file itself may be a link to anywhere. */
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *below = file_below(replays, folder);
    return below != NULL ? g_build_filename(below, name, NULL) : NULL;
}

char *manifest_replay_name(const struct manifest *manifest, const char *path)
{
    g_autofree char *below = manifest_below_replays(manifest->replays, path);
    g_autofree char *folder = g_path_get_dirname(below != NULL ? below : ".");
    g_autofree char *stem = file_stem(path);
    return file_join(folder, stem);
}

struct build_job manifest_job(const struct manifest *manifest)
{
    return (struct build_job){
        .machine = manifest->machine,
        .folder = manifest->folder,
        .golden = manifest->golden,
        .sources = (const char *const *)manifest->sources->pdata,
        .includes = (const char *const *)manifest->includes->pdata,
        .defines = (const char *const *)manifest->defines->pdata,
        .stubs = (const char *const *)manifest->stubs->pdata,
        .binaries = (const char *const *)manifest->binaries->pdata,
        .options = (const char *const *)manifest->options->pdata,
    };
}

static bool is_at(const struct allowance *allowance, const struct finding_call *place)
{
    return place->file != NULL && file_ends_with_path(place->file, allowance->file) &&
           (allowance->line == 0 || allowance->line == place->line);
}

bool manifest_allows(const struct manifest *manifest, const struct finding *finding)
{
    for (unsigned i = 0; i < manifest->allowances->len; i++) {
        const struct allowance *allowance =
            &g_array_index(manifest->allowances, struct allowance, i);
        if (strcmp(allowance->rule->name, finding->rule->name) == 0 &&
            (allowance->file == NULL || is_at(allowance, &finding->place))) {
            return true;
        }
    }
    return false;
}
