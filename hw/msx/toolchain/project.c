/* An MSXgl project, as its project_config.js describes it; or any other for SDCC or z88dk. */
#include <string.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/project/draft.h"
#include "hw/msx/toolchain/js_settings.h"
#include "hw/number.h"

#define CONFIG "project_config.js"

static enum project_evidence recognise(const struct survey *survey)
{
    if (survey_locate(survey, CONFIG, NULL) != NULL || survey_includes(survey, "msxgl.h")) {
        return PROJECT_BUILD_TOOL;
    }
    return survey_find(survey, SURVEY_SCRIPT, "^[^#\\n]*\\b(?:sdcc|sdasz80|zcc)\\b") != NULL ||
                   survey_find(survey, SURVEY_CODE, "\\b__(?:endasm|sfr|z88dk_\\w+)\\b") != NULL ||
                   survey_includes(survey, "msx_fusion.h") || survey_includes(survey, "msx.h")
               ? PROJECT_SDK_HEADER
               : PROJECT_NO_SIGN;
}

/* For g_free: a path that the configuration gives from its own folder, as seen from the manifest's.
 */
static char *from_config(const struct draft *draft, const char *name)
{
    g_autofree char *path = g_strdelimit(g_strdup(name), "\\", '/');
    return file_join(survey_locate(draft->survey, CONFIG, NULL)->folder,
                     path + (g_str_has_prefix(path, "./") ? 2 : 0));
}

static bool exists(const struct draft *draft, const char *path)
{
    g_autofree char *whole = file_join(draft->survey->folder, path);
    return g_file_test(whole, G_FILE_TEST_EXISTS);
}

static void read_settings(const struct draft *draft, GVariantDict *settings, const char *name)
{
    g_autofree char *own = from_config(draft, name);
    g_autofree char *path = file_join(draft->survey->folder, own);
    g_autofree char *text = text_read(path, NULL);
    js_settings_read(settings, text != NULL ? text : "");
}

/* MSXgl's folder `engine`, from the project's, for g_free; or NULL. */
static char *find_engine(const struct draft *draft)
{
    const char *chosen = g_getenv("MSXGL_PATH");
    const char *const places[] = {"MSXgl",    "../..",       "..",  "../../..",
                                  "../MSXgl", "../../../..", chosen};
    for (size_t i = 0; i < G_N_ELEMENTS(places) && places[i] != NULL; i++) {
        g_autofree char *marker = g_build_filename(places[i], "engine", "src", "msxgl.h", NULL);
        if (exists(draft, marker)) {
            return g_build_filename(places[i], "engine", NULL);
        }
    }
    return NULL;
}

/* Windows finds a file in any letter case. */
static void add_source(struct draft *draft, const char *path)
{
    const struct survey_file *file =
        exists(draft, path) ? NULL : survey_locate(draft->survey, path, NULL);
    if (file != NULL || exists(draft, path)) {
        draft_add(draft->manifest->sources, "%s", file != NULL ? file->path : path);
    } else {
        g_string_append_printf(draft->remarks,
                               "Left out %s: " CONFIG " names it, but it is not there.\n", path);
    }
}

static void add_own_sources(struct draft *draft, GVariantDict *settings, const char *project)
{
    g_auto(GStrv) modules = js_settings_list(settings, "ProjModules");
    const char *const only[] = {project, NULL};
    for (const char *const *module = modules[0] != NULL ? (const char *const *)modules : only;
         *module != NULL; module++) {
        g_autofree char *name = g_strconcat(*module, ".c", NULL);
        g_autofree char *path = from_config(draft, name);
        add_source(draft, path);
    }
    g_auto(GStrv) added = js_settings_list(settings, "AddSources");
    for (char **name = added; *name != NULL; name++) {
        g_autofree char *path = from_config(draft, *name);
        add_source(draft, path);
    }
    g_autofree char *named = js_settings_text(settings, "ProjSegments", "");
    g_autofree char *segments = from_config(draft, named[0] != '\0' ? named : project);
    SURVEY_EACH (draft->survey, file) {
        if (g_ascii_strncasecmp(file->path, segments, strlen(segments)) == 0 &&
            g_regex_match_simple("^_(s\\d+_b\\d|p[0-3])\\.(c|s|asm)$",
                                 file->path + strlen(segments), G_REGEX_RAW, 0)) {
            add_source(draft, file->path);
        }
    }
}

/* A module whose header our SDK has is ours; any other is compiled from the user's MSXgl. */
static void add_modules(struct draft *draft, GVariantDict *settings, const char *engine)
{
    g_auto(GStrv) modules = js_settings_list(settings, "LibModules");
    for (char **module = modules; *module != NULL; module++) {
        g_autofree char *header = g_strconcat(PATHS_SDKS "/msx/sdk/include/", *module, ".h", NULL);
        g_autofree char *ours = paths_expand(header);
        g_autofree char *theirs =
            engine != NULL ? g_strconcat(engine, "/src/", *module, ".c", NULL) : NULL;
        if (g_file_test(ours, G_FILE_TEST_EXISTS)) {
            continue;
        }
        if (theirs != NULL && exists(draft, theirs)) {
            draft_add(draft->manifest->sources, "%s", theirs);
        } else {
            g_string_append_printf(
                draft->remarks,
                "Left out the module %s: add its .c file from your MSXgl to `sources`.\n", *module);
        }
    }
}

static void add_raw_files(struct draft *draft, GVariantDict *settings)
{
    static const char *const units[] = {"segment", "page", "offset"};
    g_autoptr(GString) value = g_string_new(NULL);
    g_autoptr(GVariant) list =
        g_variant_dict_lookup_value(settings, "RawFiles", G_VARIANT_TYPE("av"));
    for (size_t i = 0; list != NULL && i < g_variant_n_children(list); i++) {
        g_autoptr(GVariant) item = NULL;
        g_variant_get_child(list, i, "v", &item);
        const char *file = NULL;
        const char *position = NULL;
        for (size_t j = 0;
             g_variant_is_of_type(item, G_VARIANT_TYPE_VARDICT) && j < G_N_ELEMENTS(units); j++) {
            if (g_variant_lookup(item, "file", "&s", &file) &&
                g_variant_lookup(item, units[j], "&s", &position)) {
                g_autofree char *path = from_config(draft, file);
                const char *quote = strchr(path, ' ') != NULL ? "\"" : "";
                g_string_append_printf(value, "%s%s:%s=%s%s%s", value->len > 0 ? "\n      " : "",
                                       units[j], position, quote, path, quote);
            }
        }
    }
    if (value->len > 0) {
        draft_add(draft->manifest->options, "raw=%s", value->str);
    }
}

static void add_setting(struct draft *draft, GVariantDict *settings, const char *name,
                        const char *key, const char *fallback)
{
    g_autofree char *value = js_settings_text(settings, name, fallback);
    if (number_up_to(value, INT32_MAX) != 0) {
        draft_add(draft->manifest->options, "%s=%s", key, value);
    }
}

static bool add_target(struct draft *draft, GVariantDict *settings, GError **error)
{
    GPtrArray *options = draft->manifest->options;
    g_autofree char *written = js_settings_text(settings, "Target", "ROM_32K");
    g_autofree char *target = g_ascii_strdown(written, -1);
    g_autofree char *size = survey_match("^rom_(8|16|32|48|64)k(?:_p[12]|_isr)?$", target);
    g_autofree char *mapper = survey_match("^rom_(ascii8|ascii16|konami|konami_scc)$", target);
    g_autofree char *ram = js_settings_text(settings, "ForceRamAddr", "0");
    g_autofree char *in_ram = js_settings_text(settings, "InstallRAMISR", "false");
    g_autofree char *handler = js_settings_text(settings, "CustomISR", "VBLANK");
    if (mapper != NULL) {
        draft_add(options, "mapper=%s", g_strdelimit(mapper, "_", '-'));
        add_setting(draft, settings, "ROMSize", "rom-size", "128");
        add_setting(draft, settings, "ROMMainSegments", "main-segments", "0");
    } else if (size == NULL) {
        return error_set(error,
                         CONFIG ": Target is %s; goldcart runs plain ROMs of 8 to 64 KiB, and the "
                                "mappers ASCII8, ASCII16, KONAMI and KONAMI_SCC",
                         written);
    } else if (strcmp(size, "32") != 0) {
        draft_add(options, "rom-size=%s", size);
    }
    if (g_str_has_suffix(target, "_p2")) {
        draft_add(options, "rom-start=0x8000");
    } else if (size != NULL && number_up_to(size, INT32_MAX) <= 16 &&
               number_up_to(ram, INT32_MAX) == 0) {
        draft_add(options, "ram-start=0x8000");
    }
    add_setting(draft, settings, "ForceRamAddr", "ram-start", "0");
    if (g_str_has_suffix(target, "_isr") ||
        (strcmp(in_ram, "false") != 0 && strcmp(in_ram, "RAMISR_NONE") != 0)) {
        g_autofree char *name = g_ascii_strdown(handler, -1);
        draft_add(options, "isr=%s", name);
    }
    add_raw_files(draft, settings);
    return true;
}

static void add_defines(struct draft *draft, GVariantDict *settings)
{
    g_autofree char *machine = js_settings_text(settings, "Machine", "1");
    g_autofree char *signature = js_settings_text(settings, "AppSignature", "false");
    g_autofree char *flags = js_settings_text(settings, "CompileOpt", "");
    draft_add(draft->manifest->defines, "MSX_VERSION=MSX_%s", machine);
    if (strcmp(signature, "true") == 0) {
        draft_add(draft->manifest->defines, "APPSIGN");
    }
    project_add_define_flags(draft, flags);
}

/* For g_free. With no ProjName, the build is told its project, which has a NAME.js beside NAME.c.
 */
static char *find_project(struct draft *draft, GVariantDict *settings, const char *folder)
{
    char *project = js_settings_text(settings, "ProjName", "");
    const bool is_named = project[0] != '\0';
    SURVEY_EACH (draft->survey, file) {
        if (is_named || file->kind != SURVEY_C || strcmp(file->folder, folder) != 0) {
            continue;
        }
        g_autofree char *stem = file_stem(file->name);
        g_autofree char *name = g_strconcat(stem, ".js", NULL);
        g_autofree char *own_config = from_config(draft, name);
        if (exists(draft, own_config) && project[0] == '\0') {
            g_free(project);
            project = g_steal_pointer(&stem);
        } else if (exists(draft, own_config)) {
            g_string_append_printf(draft->remarks, "Left out %s: it is a project of its own.\n",
                                   file->path);
        }
    }
    return project;
}

static bool fill(struct draft *draft, GError **error)
{
    const struct survey_file *config = survey_locate(draft->survey, CONFIG, NULL);
    if (config == NULL) {
        return project_fill_plain(draft, error);
    }
    const GPtrArray *configs = g_hash_table_lookup(draft->survey->by_name, CONFIG);
    if (strcmp(config->folder, ".") != 0 && configs->len > 1) {
        return error_set(error, "it holds %u projects; run `goldcart init` on one, such as %s",
                         configs->len, config->folder);
    }
    g_autoptr(GVariantDict) settings = g_variant_dict_new(NULL);
    js_settings_read(settings, "ProjDir = ''; LibModules = []; ProjModules = []; AddSources = []");
    read_settings(draft, settings, "../default_config.js");
    read_settings(draft, settings, config->name);
    g_autofree char *project = find_project(draft, settings, config->folder);
    g_autofree char *own_config = g_strconcat(project, ".js", NULL);
    read_settings(draft, settings, own_config);
    add_own_sources(draft, settings, project);
    if (draft->manifest->sources->len == 0) {
        return error_set(error, CONFIG ": ProjName and ProjModules name no C file that is here");
    }
    g_autofree char *engine = find_engine(draft);
    draft->keeps_order = true;
    draft_add_includes(draft);
    add_modules(draft, settings, engine);
    if (engine != NULL) {
        draft_add(draft->manifest->includes, "%s/src", engine);
        draft_add(draft->manifest->includes, "%s/content", engine);
    } else {
        g_string_append(draft->remarks,
                        "Found no copy of MSXgl. If a font or a module is missed, add its "
                        "engine/src and engine/content to `include`.\n");
    }
    add_defines(draft, settings);
    return add_target(draft, settings, error);
}

const struct project_kind msx_project = {"SPACE", recognise, fill, .sdk_folder = "MSXgl"};
