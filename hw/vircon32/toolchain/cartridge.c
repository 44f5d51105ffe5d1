#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/base/xml.h"
#include "core/golden/png.h"
#include "hw/vircon32/cartridge.h"
#include "hw/vircon32/font.h"
#include "hw/vircon32/sdk/src/ports.h"
#include "hw/vircon32/wave.h"

enum {
    MAX_PATH = 1024,
    MAX_FAILURES = 20,
    MAX_XML_BYTES = 4 << 20,
    MAX_ASSET_BYTES = VIRCON32_ROM_SIZE,
    SIGNATURE_SIZE = 8
};

struct builder {
    struct cartridge_builder *build;
    const char *definition;
    const char *silent;
    const struct xml *element; /* The one that is being loaded. */
    unsigned failures;
    struct vircon32_cartridge cartridge;
};

static bool fail(const struct builder *builder, const char *path, const char *problem)
{
    builder->build->fail(builder->build, "%s:%u: %s %s", builder->definition,
                         builder->element->place.line, path, problem);
    return false;
}

static void append(struct builder *builder, struct vircon32_asset *asset, const void *words,
                   uint32_t width, uint32_t height)
{
    *asset = (struct vircon32_asset){builder->cartridge.size, (int32_t)width, (int32_t)height};
    builder->build->add_rom(builder->build, asset->offset, words, (size_t)width * height * 4);
    builder->cartridge.size += width * height * 4;
}

/* ---- Textures ---- */

static uint32_t from_png(uint32_t pixel)
{
    return pixel ^ 0xFF000000U;
}

static uint32_t from_vtex(uint32_t pixel)
{
    return (pixel & 0xFF00FF00U) | (pixel & 0xFF) << 16 | (pixel >> 16 & 0xFF);
}

static bool add_texture(struct builder *builder, const char *path, struct machine_picture picture,
                        uint32_t (*convert)(uint32_t pixel))
{
    if (picture.width - 1 >= VIRCON32_TEXTURE_SIDE || picture.height - 1 >= VIRCON32_TEXTURE_SIDE) {
        return fail(builder, path, "does not fit a texture, which is at most 1024 by 1024");
    }
    uint32_t *texels = malloc(sizeof *texels * picture.width * picture.height);
    if (texels == NULL) {
        return fail(builder, path, "does not fit in memory");
    }
    for (uint32_t i = 0; i < picture.width * picture.height; i++) {
        texels[i] = convert(picture.pixels[i]);
    }
    struct vircon32_cartridge *cartridge = &builder->cartridge;
    append(builder, &cartridge->textures[++cartridge->texture_count], texels, picture.width,
           picture.height);
    free(texels);
    return true;
}

static bool load_png(struct builder *builder, const char *path)
{
    g_autoptr(GError) error = NULL;
    size_t size = 0;
    const uint8_t *data = builder->build->read_file(builder->build, path, &size);
    g_autofree struct image *image = data != NULL ? png_file_decode(data, size, &error) : NULL;
    if (image == NULL) {
        builder->build->fail(builder->build, "%s: %s", path,
                             data != NULL ? error->message : "cannot be read");
    }
    return image != NULL &&
           add_texture(builder, path,
                       (struct machine_picture){image->width, image->height, image->pixels},
                       from_png);
}

/* A signature, the width, the height, and then RGBA. */
static bool load_vtex(struct builder *builder, const char *path, const uint32_t *words, size_t size)
{
    if (size < 16 || memcmp(words, "V32-VTEX", SIGNATURE_SIZE) != 0 ||
        (size - 16) / 4 != (uint64_t)words[2] * words[3]) {
        return fail(builder, path, "is not a whole Vircon32 texture");
    }
    return add_texture(builder, path, (struct machine_picture){words[2], words[3], words + 4},
                       from_vtex);
}

/* ---- Sounds ---- */

static bool add_sound(struct builder *builder, const char *path, const void *pairs, uint32_t length)
{
    struct vircon32_cartridge *cartridge = &builder->cartridge;
    if (cartridge->size + (uint64_t)length * 4 > MAX_ASSET_BYTES) {
        return fail(builder, path, "takes the cartridge past goldcart's limit of 512 MiB");
    }
    append(builder, &cartridge->sounds[++cartridge->sound_count], pairs, length, 1);
    return true;
}

static bool load_wav(struct builder *builder, const char *path)
{
    size_t size = 0;
    const uint8_t *file = builder->build->read_file(builder->build, path, &size);
    if (file == NULL) {
        return fail(builder, path, "cannot be read");
    }
    struct vircon32_wave wave;
    const char *problem = vircon32_wave_read(&wave, file, size);
    if (problem != NULL) {
        return fail(builder, path, problem);
    }
    const bool added = add_sound(builder, path, wave.pairs, wave.length);
    free(wave.pairs);
    return added;
}

/* A signature, the length, and then the samples. */
static bool load_vsnd(struct builder *builder, const char *path, const uint32_t *words, size_t size)
{
    if (size < 16 || memcmp(words, "V32-VSND", SIGNATURE_SIZE) != 0 ||
        (size - 12) / 4 != words[2]) {
        return fail(builder, path, "is not a whole Vircon32 sound");
    }
    return add_sound(builder, path, words + 3, words[2]);
}

/* ---- The definition ---- */

struct asset_kind {
    const char *extension;
    bool (*load_source)(struct builder *builder, const char *path);
    bool (*load_converted)(struct builder *builder, const char *path, const uint32_t *words,
                           size_t size);
};

/* Scripts and definitions that were written on Windows have backslashes. */
static void copy_path(char path[MAX_PATH], const char *text, size_t length)
{
    snprintf(path, MAX_PATH, "%.*s", (int)(length < MAX_PATH ? length : MAX_PATH), text);
    for (char *slash = strchr(path, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
}

static const char *file_name(const char *path)
{
    return strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
}

static const char *extension_of(const char *path)
{
    const char *dot = strrchr(file_name(path), '.');
    return dot != NULL ? dot : strchr(path, '\0');
}

/* Looks for a line such as `png2vircon art/Tiles.png -o obj/Tiles.vtex`. */
static bool script_names_source(const char *script, const char *converted, const char *extension,
                                char source[MAX_PATH])
{
    bool converts = false;
    for (source[0] = '\0'; *script != '\0' && !(converts && source[0] != '\0');) {
        const bool quoted = *script == '"';
        const size_t length = quoted ? strcspn(++script, "\"\n") : strcspn(script, " \t\r\n");
        char word[MAX_PATH];
        copy_path(word, script, length);
        converts = converts || strcasecmp(word, converted) == 0;
        if (strcasecmp(extension_of(word), extension) == 0) {
            memcpy(source, word, MAX_PATH);
        }
        script += length;
        if (*script == '\n' && !(converts && source[0] != '\0')) {
            converts = false;
            source[0] = '\0';
        }
        script += *script != '\0';
    }
    return converts && source[0] != '\0';
}

static bool find_in_scripts(struct cartridge_builder *build, const char *converted,
                            const char *extension, char source[MAX_PATH])
{
    static const char *const scripts[] = {"Make.sh", "Make.bat"};
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        size_t size = 0;
        const char *script = (const char *)build->read_file(build, scripts[i], &size);
        if (script != NULL && script_names_source(script, converted, extension, source) &&
            build->read_file(build, source, &size) != NULL) {
            return true;
        }
    }
    return false;
}

static bool is_listed(const char *list, const char *name, size_t length)
{
    for (const char *word = list; *word != '\0'; word += strspn(word, " \t")) {
        const char quote[] = {*word == '"' || *word == '\'' ? *word++ : '\0', '\0'};
        const size_t size = strcspn(word, *quote != '\0' ? quote : " \t");
        if (size == length && strncasecmp(word, name, length) == 0) {
            return true;
        }
        word += size + (*quote != '\0' && word[size] == *quote);
    }
    return false;
}

/* `name` is that of the source. */
static bool load_missing(struct builder *builder, const struct asset_kind *kind, const char *path,
                         const char *name)
{
    static uint32_t silence[VIRCON32_SAMPLE_RATE];
    const bool is_sound = kind->load_source == load_wav;
    const int stem = (int)(extension_of(name) - name);
    if (is_sound && is_listed(builder->silent, name, (size_t)stem)) {
        return add_sound(builder, path, silence, VIRCON32_SAMPLE_RATE);
    }
    char problem[3 * MAX_PATH];
    const int length =
        snprintf(problem, sizeof problem,
                 "is missing, and there is no %s in the game's folder or below", name);
    if (is_sound) {
        const char *quote = strpbrk(name, " \t") != NULL ? "\"" : "";
        snprintf(problem + length, sizeof problem - (size_t)length,
                 ". To test without it, add %s%.*s%s to `silent` under [vircon32]", quote, stem,
                 name, quote);
    }
    return fail(builder, path, problem);
}

/* The definition names a converted file, which may be stale, so its source comes first. */
static bool load_asset(struct builder *builder, const struct asset_kind *kind)
{
    struct cartridge_builder *build = builder->build;
    const char *written = xml_attribute(builder->element, "path", NULL);
    if (written == NULL) {
        return fail(builder, builder->element->name, "has no path");
    }
    char path[MAX_PATH];
    char name[MAX_PATH];
    copy_path(path, written, strlen(written));
    if (find_in_scripts(build, path, kind->extension, name)) {
        return kind->load_source(builder, name);
    }
    snprintf(name, sizeof name, "%.*s%s", (int)(extension_of(path) - file_name(path)),
             file_name(path), kind->extension);
    const char *const *found = build->find_files(build, name, true);
    if (found[0] != NULL && found[1] == NULL) {
        return kind->load_source(builder, found[0]);
    }
    size_t size = 0;
    const void *converted = build->read_file(build, path, &size);
    if (converted != NULL) {
        return kind->load_converted(builder, path, converted, size);
    }
    if (found[0] == NULL) {
        return load_missing(builder, kind, path, name);
    }
    char problem[4 * MAX_PATH];
    snprintf(problem, sizeof problem, "could be made from %s or from %s; rename one", found[0],
             found[1]);
    return fail(builder, path, problem);
}

static bool load_element(struct builder *builder)
{
    static const struct asset_kind texture = {".png", load_png, load_vtex};
    static const struct asset_kind sound = {".wav", load_wav, load_vsnd};
    if (strcmp(builder->element->name, "texture") == 0) {
        return builder->cartridge.texture_count < VIRCON32_MAX_TEXTURES
                   ? load_asset(builder, &texture)
                   : fail(builder, "this texture", "is past the console's 256");
    }
    if (strcmp(builder->element->name, "sound") == 0) {
        return builder->cartridge.sound_count < VIRCON32_MAX_SOUNDS
                   ? load_asset(builder, &sound)
                   : fail(builder, "this sound", "is past the console's 1024");
    }
    return true;
}

static bool is_definition(struct cartridge_builder *build, const char *path)
{
    size_t size = 0;
    const char *text = (const char *)build->read_file(build, path, &size);
    return text != NULL && strstr(text, "<rom-definition") != NULL;
}

static const char *find_definition(struct cartridge_builder *build, const char *named)
{
    if (named[0] != '\0') {
        if (is_definition(build, named)) {
            return named;
        }
        build->fail(build, "%s is missing, or holds no <rom-definition> in UTF-8", named);
        return NULL;
    }
    const char *found = NULL;
    for (const char *const *path = build->find_files(build, "*.xml", false); *path; path++) {
        if (!is_definition(build, *path)) {
            continue;
        }
        if (found != NULL) {
            build->fail(build, "%s and %s both define a ROM; name one as `rom` under [vircon32]",
                        found, *path);
            return NULL;
        }
        found = *path;
    }
    size_t size = 0;
    const bool is_damaged = found == NULL && build->read_file(build, "rom.xml", &size) != NULL;
    return is_damaged ? find_definition(build, "rom.xml") : found;
}

static void add_bios(struct builder *builder)
{
    static uint32_t texels[VIRCON32_FONT_HEIGHT][VIRCON32_FONT_WIDTH];
    static const uint32_t silence = 0;
    vircon32_font_draw(texels);
    append(builder, &builder->cartridge.textures[0], texels, VIRCON32_FONT_WIDTH,
           VIRCON32_FONT_HEIGHT);
    append(builder, &builder->cartridge.sounds[0], &silence, 1, 1);
}

static void load_below(struct builder *builder, const struct xml *parent)
{
    for (unsigned i = 0; i < parent->children->len && builder->failures < MAX_FAILURES; i++) {
        builder->element = parent->children->pdata[i];
        builder->failures += !load_element(builder);
        load_below(builder, parent->children->pdata[i]);
    }
}

static void load_definition(struct builder *builder)
{
    g_autoptr(GError) error = NULL;
    size_t size = 0;
    const char *text =
        (const char *)builder->build->read_file(builder->build, builder->definition, &size);
    if (size > MAX_XML_BYTES) {
        error_set(&error, "%s: is larger than the limit of %d MiB", builder->definition,
                  MAX_XML_BYTES >> 20);
    }
    g_autoptr(xml_auto) document =
        error == NULL ? xml_parse(text, size, builder->definition, &error) : NULL;
    if (document != NULL) {
        load_below(builder, document);
    } else {
        builder->build->fail(builder->build, "%s", error->message);
    }
}

void vircon32_build_cartridge(struct cartridge_builder *build)
{
    const struct vircon32_config *config = build->config;
    struct builder builder = {
        .build = build,
        .definition = find_definition(build, config->definition),
        .silent = config->silent,
        .cartridge.size = sizeof builder.cartridge,
    };
    add_bios(&builder);
    if (builder.definition != NULL) {
        load_definition(&builder);
    }
    build->add_rom(build, 0, &builder.cartridge, sizeof builder.cartridge);
}
