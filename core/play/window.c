#include "core/play/window.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/play/controls.h"
#include "core/runner/watch.h"

enum {
    USUAL_HEIGHT = 720,
    FAST_FRAMES = 8,
    REWIND_FRAMES = 2,
    IDLE_MICROSECONDS = 16667,
    MAX_LAG_MICROSECONDS = 100000,
    SAVE_MICROSECONDS = 10 * G_USEC_PER_SEC,
    SOUND_BUFFER_PAIRS = 512,
    MAX_QUEUED_PAIRS = 6144,
    PAIR_SIZE = 2 * sizeof(int16_t),
};

struct window {
    const char *game;
    struct session *session;
    struct controls controls;
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_AudioDeviceID speaker;
    bool is_paused;
    bool is_stale; /* The last build failed. */
};

static void on_sound(void *user, const int16_t *samples, size_t pairs)
{
    static const int16_t silence[4 * SOUND_BUFFER_PAIRS];
    const struct window *window = user;
    const uint32_t queued = SDL_GetQueuedAudioSize(window->speaker) / PAIR_SIZE;
    if (queued == 0) {
        SDL_QueueAudio(window->speaker, silence, sizeof silence); /* Room for a late frame. */
    }
    if (queued < MAX_QUEUED_PAIRS) {
        SDL_QueueAudio(window->speaker, samples, (uint32_t)(pairs * PAIR_SIZE));
    }
}

static void open_speaker(struct window *window)
{
    const SDL_AudioSpec wanted = {.freq = (int)window->controls.machine->sample_rate,
                                  .format = AUDIO_S16SYS,
                                  .channels = 2,
                                  .samples = SOUND_BUFFER_PAIRS};
    if (wanted.freq == 0) {
        return;
    }
    window->speaker =
        SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    if (window->speaker == 0) {
        fprintf(stderr, "There is no sound: %s\n", SDL_GetError());
    }
    SDL_PauseAudioDevice(window->speaker, 0);
}

static bool open_window(struct window *window, uint64_t scale, GError **error)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    }
    if (SDL_GetHint(SDL_HINT_VIDEODRIVER) == NULL &&
        g_strcmp0(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        return error_set(error, "cannot open a window: there is no display");
    }
    if (session_picture(window->session) == NULL) {
        session_advance(window->session, &window->controls.held, 1);
    }
    const struct image *picture = session_picture(window->session);
    const uint32_t times = scale != 0 ? (uint32_t)scale : MAX(1, USUAL_HEIGHT / picture->height);
    window->frame = SDL_CreateWindow("goldcart", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     (int)(picture->width * times), (int)(picture->height * times),
                                     SDL_WINDOW_RESIZABLE);
    window->renderer = window->frame != NULL ? SDL_CreateRenderer(window->frame, -1, 0) : NULL;
    if (window->renderer == NULL) {
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_StopTextInput();
    open_speaker(window);
    return true;
}

static void present(struct window *window)
{
    const struct image *picture = session_picture(window->session);
    int width = 0;
    int height = 0;
    if (picture == NULL) {
        return;
    }
    SDL_RenderGetLogicalSize(window->renderer, &width, &height);
    if (window->texture == NULL || width != (int)picture->width || height != (int)picture->height) {
        g_clear_pointer(&window->texture, SDL_DestroyTexture);
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_XRGB8888,
                                            SDL_TEXTUREACCESS_STREAMING, (int)picture->width,
                                            (int)picture->height);
        SDL_RenderSetLogicalSize(window->renderer, (int)picture->width, (int)picture->height);
    }
    SDL_UpdateTexture(window->texture, NULL, picture->pixels,
                      (int)(picture->width * sizeof *picture->pixels));
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}

static void set_title(const struct window *window, const char *state)
{
    g_autofree char *title =
        g_strdup_printf("%s - %s%s - goldcart", window->game, state,
                        window->is_stale ? " (the new source does not build)" : "");
    SDL_SetWindowTitle(window->frame, title);
}

static void follow_edits(struct window *window)
{
    if (session_has_changed(window->session)) {
        g_autoptr(GError) error = NULL;
        set_title(window, "building");
        window->is_stale = !session_rebuild(window->session, &error);
        if (window->is_stale) {
            error_print(error);
        } else {
            fprintf(stderr, "Rebuilt, and back at frame %" PRIu64 ".\n",
                    session_frame(window->session));
        }
    }
    g_autofree char *state = g_strdup_printf(
        "%sframe %" PRIu64, window->is_paused ? "paused at " : "", session_frame(window->session));
    set_title(window, state);
}

/* Gives the microseconds that the console took. */
static int64_t advance(struct window *window, unsigned frames)
{
    const struct machine_input input = controls_sample(&window->controls);
    return (int64_t)(session_advance(window->session, &input, frames) * G_USEC_PER_SEC);
}

/* False to quit. */
static bool take_events(struct window *window)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const enum action action = controls_take(&window->controls, &event);
        if (action == ACTION_QUIT) {
            return false;
        }
        if (action == ACTION_PAUSE || action == ACTION_STEP) {
            window->is_paused = action == ACTION_STEP || !window->is_paused;
        }
        if (action == ACTION_RESET) {
            session_reset(window->session);
        }
        if (action == ACTION_STEP || action == ACTION_RESET) {
            advance(window, 1);
        } else if (action == ACTION_MARK) {
            session_mark(window->session);
        }
    }
    return true;
}

static void run(struct window *window)
{
    int64_t due = g_get_monotonic_time();
    int64_t next_look = 0;
    int64_t next_save = due + SAVE_MICROSECONDS;
    while (take_events(window)) {
        int64_t length = IDLE_MICROSECONDS;
        if (window->controls.rewinding) {
            session_rewind(window->session,
                           REWIND_FRAMES * (window->controls.fast_forwarding ? FAST_FRAMES : 1));
        } else if (!window->is_paused) {
            length = advance(window, window->controls.fast_forwarding ? FAST_FRAMES : 1);
        }
        if (due >= next_look) {
            follow_edits(window);
            next_look = due + WATCH_MICROSECONDS;
        }
        if (due >= next_save) {
            session_save(window->session, false, NULL);
            next_save = due + SAVE_MICROSECONDS;
        }
        present(window);
        const int64_t now = g_get_monotonic_time();
        due = MAX(due + length, now - MAX_LAG_MICROSECONDS);
        g_usleep((gulong)MAX(due - now, 0));
    }
}

static bool play(struct window *window, const char *record, uint64_t scale, GError **error)
{
    window->controls.machine = session_machine(window->session);
    /* Nobody should play for an hour before learning that it cannot be saved. */
    if (!open_window(window, scale, error) || !session_save(window->session, false, error)) {
        return false;
    }
    fputs(controls_help(window->controls.machine), stderr);
    run(window);
    if (record != NULL) {
        fprintf(stderr, "Recorded %" PRIu64 " frames in %s.\n", session_frame(window->session),
                record);
    }
    return session_save(window->session, true, error);
}

bool window_play(struct session_setup setup, uint64_t scale, bool starts_paused, GError **error)
{
    g_autofree char *identity = file_identity(setup.game);
    g_autofree char *name = g_filename_display_basename(identity);
    struct window window = {.game = name, .is_paused = starts_paused};
    setup.user = &window;
    setup.on_sound = on_sound;
    window.session = session_new(&setup, error);
    const bool played = window.session != NULL && play(&window, setup.record, scale, error);
    g_clear_pointer(&window.session, session_free);
    SDL_Quit();
    return played;
}
