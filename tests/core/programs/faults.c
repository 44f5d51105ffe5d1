/* Each mistake in C that has a rule. With `fixed` set, it is not made. */
#include <assert.h>
#include <stdint.h>
#include <string.h>

enum {
    GLOBAL_INDEX,
    LOCAL_INDEX,
    FIELD_INDEX,
    LONG_FILL,
    STRUCT_COPY,
    DIVISION,
    NULL_READ,
    NULL_WRITE,
    WILD_WRITE,
    WILD_FILL,
    ROM_WRITE,
    NOT_A_NUMBER,
    UNSET,
    ASSERTION,
    DEEP_STACK,
    RECURSION,
    BAD_CALL,
    NO_RETURN,
    HEAVY,
} chosen;

int fixed;
int survived;
int result;
int table[4];
struct room {
    char name[6];
    int doors[3];
} rooms[2];
const int constants[2] = {1, 2};
char filler[16000];

static int descend(int depth) /* Of recursion. */
{
    return depth == 0 ? 0 : 1 + descend(depth < 0 ? depth : depth - 1);
}

static int use_stack(int size)
{
    char buffer[size];
    buffer[size - 1] = 1;
    return buffer[size - 1] + filler[0];
}

static int one(void)
{
    return 1;
}

static void index_wrongly(int wrong)
{
    int local[3] = {0};
    if (chosen == GLOBAL_INDEX) {
        table[3 + wrong] = 1;
    } else if (chosen == LOCAL_INDEX) {
        result = local[-wrong];
    } else if (chosen == FIELD_INDEX) {
        rooms[0].doors[2 + wrong] = 1;
    } else if (chosen == LONG_FILL) {
        memset(&table[1], 0, (3 + wrong) * sizeof *table);
    } else {
        rooms[0] = rooms[1 + wrong];
    }
    for (const int *end = &table[4]; end > table;) {
        result += *--end;
    }
}

static void point_wrongly(int wrong)
{
    int *pointers[] = {0, 0, (int *)0x12345678, (int *)0x10000000, (int *)constants};
    int *pointer = wrong ? pointers[chosen - NULL_READ] : table;
    if (chosen == NULL_READ) {
        result = *pointer;
    } else if (chosen == WILD_FILL) {
        __builtin_memset(pointer, 0, wrong ? 1000000 : 4);
    } else {
        *pointer = 5;
    }
}

static void work_each_frame(int wrong)
{
    for (;;) {
        for (int i = 0; i < (wrong ? 20000 : 2000); i++) {
            filler[i % 100]++;
        }
        survived = 1;
        while (*(volatile uint16_t *)0x04000006 != 159) {
        }
        while (*(volatile uint16_t *)0x04000006 != 160) {
        }
    }
}

static void go_wrong(int wrong)
{
    int (*function)(void) = wrong ? (int (*)(void))table : one;
    int unset;
    if (!wrong) {
        unset = 1;
    }
    switch (chosen) {
    case DIVISION:
        result = 7 / !wrong;
        break;
    case NOT_A_NUMBER:
        result = (int)((float)!wrong / (float)!wrong); /* NOLINT(misc-redundant-expression) */
        break;
    case UNSET:
        result = unset + 1; /* NOLINT */
        break;
    case ASSERTION:
        assert(!wrong);
        break;
    case DEEP_STACK:
        result = use_stack(wrong ? 20000 : 2000);
        break;
    case RECURSION:
        result = descend(wrong ? -1 : 100);
        break;
    case BAD_CALL:
        result = function();
        break;
    case NO_RETURN:
        if (wrong) {
            __builtin_unreachable();
        }
        break;
    case HEAVY:
        work_each_frame(wrong);
        break;
    default:
        (chosen < DIVISION ? index_wrongly : point_wrongly)(wrong);
    }
}

int main(void)
{
    for (int round = 0; round < 2; round++) {
        go_wrong(!fixed);
    }
    survived = 1;
    return 0;
}
