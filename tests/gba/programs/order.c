/* What C leaves open and games depend on: the order of evaluation, and of qsort's ties. */
#include <stdio.h>
#include <stdlib.h>

struct sprite {
    short depth;
    short number;
};

static struct sprite sprites[200];
static struct sprite pair[8];
static int map[8];
static unsigned char bytes[8];
static int *cursor;
static int calls;
static unsigned seed = 1;

static int next(void)
{
    return ++calls;
}

static int twice(int value)
{
    return 2 * value + 100 * next();
}

static struct sprite make(void)
{
    const struct sprite made = {(short)next(), 0};
    return made;
}

static int advance(void)
{
    cursor++;
    return next();
}

static void show(const char *name)
{
    printf("%s:", name);
    for (int i = 0; i < 8; i++) {
        printf(" %d", map[i] + bytes[i] + pair[i].depth);
        map[i] = bytes[i] = 0;
        pair[i].depth = 0;
    }
    printf("\n");
    calls = 0;
    cursor = map;
}

#define TRY(statement) (statement), show(#statement)

static void evaluate(void)
{
    cursor = map;
    TRY(map[next()] = next());
    TRY(map[next()] = next() + 1);
    TRY(map[next()] = twice(next()));
    TRY(map[next()] += next());
    TRY(map[calls] = next());
    TRY(map[calls++] = next());
    TRY(map[next()] = calls);
    TRY(bytes[next()] = next());
    TRY(pair[next()] = make());
    TRY(pair[next()].depth = next());
    TRY(*cursor = advance());
    TRY(cursor[1] = advance());
    TRY(*cursor++ = advance());
    TRY(map[next()] = map[next()] = next());
    TRY(map[0] = calls + next());
    TRY(map[0] = calls - next());
    TRY(map[0] = calls < next());
    TRY(map[0] = next() * 10 + next());
}

static int by_depth(const void *left, const void *right)
{
    return ((const struct sprite *)left)->depth - ((const struct sprite *)right)->depth;
}

static void sort(int count)
{
    unsigned hash = 0;
    for (unsigned depths = 1; depths < 300; depths *= 2) {
        for (int i = 0; i < count; i++) {
            seed = seed * 1103515245 + 12345;
            sprites[i].depth = (short)(depths == 1 ? i / 2 : (int)((seed >> 16) % depths));
            sprites[i].number = (short)i;
        }
        qsort(sprites, count, sizeof *sprites, by_depth);
        for (int i = 0; i < count; i++) {
            hash = hash * 31 + sprites[i].number;
        }
    }
    printf("qsort of %d: %08X\n", count, hash);
}

int main(void)
{
    static const int counts[] = {0, 1, 2, 6, 7, 8, 9, 16, 31, 40, 41, 64, 128, 200};
    evaluate();
    for (unsigned i = 0; i < sizeof counts / sizeof *counts; i++) {
        sort(counts[i]);
    }
    return 0;
}
