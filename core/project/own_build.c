#include "core/project/own_build.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/file.h"

/* Names the folders that are being built, so that a Makefile may run goldcart in its turn. */
#define BUILDING_VARIABLE "GOLDCART_BUILDING"

enum {
    QUIET_MICROSECONDS = 5 * G_USEC_PER_SEC,
    TIDYING_MICROSECONDS = 2 * G_USEC_PER_SEC,
    POLL_MILLISECONDS = 50,
    TAIL_LINES = 30,
    KEPT_BYTES = 1 << 16,
};

/* ---- Signals ---- */

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t caught_signal;

static void catch_signal(int number)
{
    caught_signal = number;
}

static void catch_signals(struct sigaction *before)
{
    caught_signal = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++) {
        sigaction(ending_signals[i], NULL, &before[i]);
        if (before[i].sa_handler != SIG_IGN) {
            sigaction(ending_signals[i], &(struct sigaction){.sa_handler = catch_signal}, NULL);
        }
    }
}

/* A signal that was caught now does what it would have done. */
static void release_signals(const struct sigaction *before)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++) {
        sigaction(ending_signals[i], &before[i], NULL);
    }
    if (caught_signal != 0) {
        raise(caught_signal);
    }
}

/* ---- The build's process ---- */

struct shell {
    const char *command;
    GPid process; /* It leads a group, which holds all that the build starts. */
    int pipe;
    int status;
    GString *output; /* The end of what has not been shown. */
    bool shows;
};

static void set_up_child(void *)
{
    setpgid(0, 0);
    dup2(STDOUT_FILENO, STDERR_FILENO);
}

static void show_output(struct shell *shell)
{
    if (!shell->shows) {
        fflush(stdout);
        fprintf(stderr, "Still running `%s`:\n", shell->command);
        shell->shows = true;
    }
    fwrite(shell->output->str, 1, shell->output->len, stderr);
    g_string_truncate(shell->output, 0);
}

/* Gives how much it read: 0 at the pipe's end, and -1 if nothing came in time. */
static ssize_t read_output(struct shell *shell, int milliseconds)
{
    char buffer[KEPT_BYTES];
    const ssize_t size = poll(&(struct pollfd){shell->pipe, POLLIN}, 1, milliseconds) > 0
                             ? read(shell->pipe, buffer, sizeof buffer)
                             : -1;
    g_string_append_len(shell->output, buffer, MAX(size, 0));
    if (shell->output->len > KEPT_BYTES) {
        g_string_erase(shell->output, 0, (gssize)(shell->output->len - KEPT_BYTES));
    }
    return size;
}

/* A shell's background jobs ignore SIGINT, so they get SIGTERM. The pipe stays open meanwhile, as
 * make writes to it before it removes a half-made file. */
static void stop(struct shell *shell)
{
    const int64_t end = g_get_monotonic_time() + TIDYING_MICROSECONDS;
    kill(-shell->process, SIGTERM);
    for (bool closed = false; !closed && g_get_monotonic_time() < end;) {
        closed = read_output(shell, POLL_MILLISECONDS) == 0;
    }
    kill(-shell->process, SIGKILL);
}

/* Waits for the shell, and not for the pipe's end: a compiler's server may keep that open. */
static void follow(struct shell *shell)
{
    const int64_t start = g_get_monotonic_time();
    for (bool ended = false; !ended && caught_signal == 0;) {
        const bool closed = read_output(shell, POLL_MILLISECONDS) == 0;
        ended = waitpid(shell->process, &shell->status, closed ? 0 : WNOHANG) > 0;
        if (ended) {
            read_output(shell, 0);
        }
        if (g_get_monotonic_time() - start > QUIET_MICROSECONDS) {
            show_output(shell);
        }
    }
    if (caught_signal != 0) {
        stop(shell);
    }
}

static bool fail(const struct shell *shell, GError **error)
{
    g_autofree char *text = g_utf8_make_valid(shell->output->str, (gssize)shell->output->len);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    const unsigned count = g_strv_length(lines);
    g_autofree char *tail = g_strjoinv("\n", lines + (count - MIN(count, TAIL_LINES)));
    g_autofree char *cause =
        caught_signal != 0 ? g_strdup("was stopped")
        : WIFEXITED(shell->status)
            ? g_strdup_printf("failed with status %d", WEXITSTATUS(shell->status))
            : g_strdup_printf("failed: %s", g_strsignal(WTERMSIG(shell->status)));
    return error_set(error, "the build `%s` %s%s%s", shell->command, cause, count > 0 ? ":\n" : "",
                     tail);
}

static bool run_shell(const char *command, const char *folder, char **environment, GError **error)
{
    g_autoptr(GString) output = g_string_new(NULL);
    struct shell shell = {command, .output = output};
    struct sigaction before[G_N_ELEMENTS(ending_signals)];
    catch_signals(before);
    const bool started =
        g_spawn_async_with_pipes(folder, (char **)(const char *[]){"/bin/sh", "-c", command, NULL},
                                 environment, G_SPAWN_DO_NOT_REAP_CHILD, set_up_child, NULL,
                                 &shell.process, NULL, &shell.pipe, NULL, error);
    if (started) {
        follow(&shell);
        close(shell.pipe);
    }
    release_signals(before);
    return started && ((shell.status == 0 && caught_signal == 0) || fail(&shell, error));
}

bool own_build_run(const char *command, const char *folder, GError **error)
{
    g_autofree char *identity = file_identity(folder);
    g_autofree char *mark = g_strconcat("[", identity, "]", NULL);
    const char *building = g_getenv(BUILDING_VARIABLE);
    if (building != NULL && strstr(building, mark) != NULL) {
        return true;
    }
    const int lock = file_lock_folder(folder, error);
    if (lock < 0) {
        return false;
    }
    g_autofree char *marks = g_strconcat(mark, building, NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), BUILDING_VARIABLE, marks, true);
    const bool built = run_shell(command, folder, environment, error);
    close(lock);
    return built;
}
