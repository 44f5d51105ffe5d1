/* qsort, by the method of Bentley and McIlroy, "Engineering a Sort Function" (1993). C leaves the
 * order of equal items open, and a game that sorts its sprites shows it. So this takes the same
 * pivots and makes the same exchanges as newlib, which GBA toolchains ship. */
#ifdef __GOLDCART__

#include <stdlib.h>

enum {
    SHORT_RUN = 7, /* Fewer items are sorted by insertion. */
    LONG_RUN = 40, /* More take their pivot from nine samples. */
};

struct run {
    char *items;
    size_t size;
    int (*compare)(const void *, const void *);
};

static int order(const struct run *run, size_t left, size_t right)
{
    return run->compare(run->items + left * run->size, run->items + right * run->size);
}

static void exchange(const struct run *run, size_t left, size_t right, size_t count)
{
    char *one = run->items + left * run->size;
    char *other = run->items + right * run->size;
    for (size_t byte = 0; byte < count * run->size; byte++) {
        const char kept = one[byte];
        one[byte] = other[byte];
        other[byte] = kept;
    }
}

static void insert_all(const struct run *run, size_t first, size_t end)
{
    for (size_t next = first + 1; next < end; next++) {
        for (size_t at = next; at > first && order(run, at - 1, at) > 0; at--) {
            exchange(run, at, at - 1, 1);
        }
    }
}

static size_t median(const struct run *run, size_t low, size_t middle, size_t high)
{
    const int rises = order(run, low, middle) < 0;
    const int second = order(run, middle, high);
    if (rises ? second < 0 : second > 0) {
        return middle;
    }
    return (order(run, low, high) < 0) == rises ? high : low;
}

static size_t choose_pivot(const struct run *run, size_t first, size_t count)
{
    size_t low = first;
    size_t middle = first + count / 2;
    size_t high = first + count - 1;
    if (count > LONG_RUN) {
        const size_t gap = count / 8;
        low = median(run, low, low + gap, low + 2 * gap);
        middle = median(run, middle - gap, middle, middle + gap);
        high = median(run, high - 2 * gap, high - gap, high);
    }
    return count > SHORT_RUN ? median(run, low, middle, high) : middle;
}

/* The items in four parts: equal to the pivot, less, greater, and equal again. */
struct parts {
    size_t less;
    size_t greater;
    size_t equal;
    int has_moved;
};

static struct parts partition(const struct run *run, size_t first, size_t end)
{
    struct parts parts = {first + 1, first + 1, end, 0};
    size_t unseen_end = end;
    for (;;) {
        int sign = 0;
        for (; parts.greater < unseen_end && (sign = order(run, parts.greater, first)) <= 0;
             parts.greater++) {
            if (sign == 0) {
                exchange(run, parts.less++, parts.greater, 1);
                parts.has_moved = 1;
            }
        }
        for (; parts.greater < unseen_end && (sign = order(run, unseen_end - 1, first)) >= 0;
             unseen_end--) {
            if (sign == 0) {
                exchange(run, unseen_end - 1, --parts.equal, 1);
                parts.has_moved = 1;
            }
        }
        if (parts.greater >= unseen_end) {
            return parts;
        }
        exchange(run, parts.greater++, --unseen_end, 1);
        parts.has_moved = 1;
    }
}

static void sort(const struct run *run, size_t first, size_t end)
{
    while (end - first >= SHORT_RUN) {
        exchange(run, first, choose_pivot(run, first, end - first), 1);
        const struct parts parts = partition(run, first, end);
        if (!parts.has_moved) {
            break; /* The items were nearly in order. */
        }
        const size_t less = parts.greater - parts.less;
        const size_t greater = parts.equal - parts.greater;
        const size_t before = parts.less - first < less ? parts.less - first : less;
        const size_t after = end - parts.equal < greater ? end - parts.equal : greater;
        exchange(run, first, parts.greater - before, before);
        exchange(run, parts.greater, end - after, after);
        /* Only the shorter side recurs, which keeps the stack shallow. */
        if (less < greater) {
            sort(run, first, first + less);
            first = end - greater;
        } else {
            sort(run, end - greater, end);
            end = first + less;
        }
    }
    insert_all(run, first, end);
}

void qsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    sort(&(struct run){base, size, compare}, 0, count);
}

#endif
