#include "core/base/workers.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/os.h"

#define NO_JOB SIZE_MAX

struct board {
    atomic_size_t next;
    size_t current[WORKERS_MAX];
};

struct pool {
    const struct workers *workers;
    struct board *board;
    unsigned running;
    struct pollfd pipes[WORKERS_MAX];
    pid_t processes[WORKERS_MAX];
};

struct heading {
    size_t job;
    size_t size;
};

[[noreturn]] static void serve(const struct pool *pool, unsigned slot, int pipe)
{
    const struct workers *workers = pool->workers;
    FILE *answers = fdopen(pipe, "w");
    for (size_t job = 0; (job = atomic_fetch_add(&pool->board->next, 1)) < workers->jobs;) {
        pool->board->current[slot] = job;
        g_autoptr(GBytes) answer = workers->work(workers->user, job);
        const struct heading heading = {job, g_bytes_get_size(answer)};
        fwrite(&heading, sizeof heading, 1, answers);
        if (heading.size != 0) {
            fwrite(g_bytes_get_data(answer, NULL), 1, heading.size, answers);
        }
        if (fflush(answers) != 0) {
            break;
        }
        pool->board->current[slot] = NO_JOB;
        if (workers->one_job_each) {
            break;
        }
    }
    exit(EXIT_SUCCESS);
}

static void start(struct pool *pool, unsigned slot)
{
    int ends[2];
    pool->pipes[slot].fd = -1;
    if (atomic_load(&pool->board->next) >= pool->workers->jobs || pipe2(ends, O_CLOEXEC) != 0) {
        return;
    }
    pool->board->current[slot] = NO_JOB;
    fflush(NULL);
    pool->processes[slot] = fork();
    if (pool->processes[slot] == 0) {
        os_end_with_parent();
        close(ends[0]);
        serve(pool, slot, ends[1]);
    }
    close(ends[1]);
    if (pool->processes[slot] < 0) {
        close(ends[0]);
    } else {
        pool->pipes[slot] = (struct pollfd){ends[0], POLLIN};
        pool->running++;
    }
}

static bool read_whole(int pipe, void *data, size_t size)
{
    for (size_t have = 0; have < size;) {
        const ssize_t got = read(pipe, (char *)data + have, size - have);
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return false;
        }
        have += (size_t)MAX(got, 0);
    }
    return true;
}

static bool receive(const struct pool *pool, unsigned slot)
{
    struct heading heading;
    if (!read_whole(pool->pipes[slot].fd, &heading, sizeof heading)) {
        return false;
    }
    void *data = g_malloc(heading.size);
    g_autoptr(GBytes) answer = g_bytes_new_take(data, heading.size);
    if (!read_whole(pool->pipes[slot].fd, data, heading.size)) {
        return false;
    }
    pool->workers->done(pool->workers->user, heading.job, answer, NULL);
    return true;
}

static void replace(struct pool *pool, unsigned slot)
{
    int status = 0;
    close(pool->pipes[slot].fd);
    waitpid(pool->processes[slot], &status, 0);
    pool->running--;
    if (pool->board->current[slot] != NO_JOB) {
        pool->workers->done(pool->workers->user, pool->board->current[slot], NULL,
                            WIFSIGNALED(status) ? g_strsignal(WTERMSIG(status)) : "Exited");
    }
    start(pool, slot);
}

bool workers_run(const struct workers *workers, GError **error)
{
    struct pool pool = {workers, os_pages_new(sizeof *pool.board, true)};
    const unsigned slots = (unsigned)MIN(MIN(workers->processes, WORKERS_MAX), workers->jobs);
    for (unsigned slot = 0; slot < slots; slot++) {
        start(&pool, slot);
    }
    while (pool.running > 0) {
        const int ready = poll(pool.pipes, slots, -1);
        for (unsigned slot = 0; ready > 0 && slot < slots; slot++) {
            if (pool.pipes[slot].revents != 0 && !receive(&pool, slot)) {
                replace(&pool, slot);
            }
        }
    }
    const bool all_ran = atomic_load(&pool.board->next) >= workers->jobs ||
                         error_set(error, "cannot start a process: %s", g_strerror(errno));
    os_pages_free(pool.board, sizeof *pool.board);
    return all_ran;
}
