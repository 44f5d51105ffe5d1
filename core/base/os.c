/* For Linux. */
#include "core/base/os.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "core/base/error.h"

enum {
    STACK_GUARD = 1 << 20,
    USUAL_COLUMNS = 80,
};

void *os_pages_new(size_t size, bool shared)
{
    const int flags = MAP_ANONYMOUS | MAP_NORESERVE | (shared ? MAP_SHARED : MAP_PRIVATE);
    void *pages = mmap(NULL, MAX(size, 1), PROT_READ | PROT_WRITE, flags, -1, 0);
    if (pages == MAP_FAILED) {
        g_error("no address space is left");
    }
    madvise(pages, size, MADV_NOHUGEPAGE);
    return pages;
}

void os_pages_free(void *pages, size_t size)
{
    munmap(pages, MAX(size, 1));
}

/* Linux promises zeroes after MADV_DONTNEED. Other systems do not. */
void os_pages_clear(void *pages, size_t size)
{
    madvise(pages, size, MADV_NOHUGEPAGE);
    madvise(pages, size, MADV_DONTNEED);
}

char *os_stack_new(size_t size)
{
    char *stack = os_pages_new(size, false);
    mprotect(stack, STACK_GUARD, PROT_NONE);
    return stack;
}

void os_fiber_init(struct os_fiber *fiber, void *stack, size_t size, void (*start)())
{
    getcontext(&fiber->context);
    fiber->context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = size};
    makecontext(&fiber->context, start, 0);
}

void os_fiber_switch(struct os_fiber *from, const struct os_fiber *to)
{
    swapcontext(&from->context, &to->context);
}

char *os_program_path()
{
    char *path = g_file_read_link("/proc/self/exe", NULL);
    return path != NULL ? path : g_strdup("/");
}

bool os_add_arguments(GStrvBuilder *words, GError **error)
{
    g_autofree char *line = NULL;
    size_t size = 0;
    if (!g_file_get_contents("/proc/self/cmdline", &line, &size, error)) {
        return false;
    }
    for (size_t at = strlen(line) + 1; at < size; at += strlen(line + at) + 1) {
        g_strv_builder_add(words, line + at);
    }
    return true;
}

void os_end_with_parent()
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

bool os_link_library(const char *object, const char *library, GError **error)
{
    const char *command[] = {"ld", "-shared", "-z", "noexecstack", "-o", library, object, NULL};
    const GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_STDOUT_TO_DEV_NULL;
    g_autofree char *messages = NULL;
    int status = 0;
    return g_spawn_sync(NULL, (char **)command, NULL, flags, NULL, NULL, NULL, &messages, &status,
                        error) &&
           (status == 0 || error_set(error, "%s", g_strchomp(messages)));
}

int64_t os_change_time(const struct stat *status)
{
    return status->st_ctim.tv_sec * 1'000'000'000 + status->st_ctim.tv_nsec;
}

bool os_lock_byte(int descriptor, uint32_t offset, short kind, bool waits)
{
    const struct flock range = {
        .l_type = kind, .l_whence = SEEK_SET, .l_start = offset, .l_len = 1};
    return fcntl(descriptor, waits ? F_OFD_SETLKW : F_OFD_SETLK, &range) == 0;
}

unsigned os_terminal_columns(int descriptor)
{
    struct winsize size = {};
    if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || g_strcmp0(g_getenv("TERM"), "dumb") == 0) {
        return 0;
    }
    return size.ws_col > 0 ? size.ws_col : USUAL_COLUMNS;
}
