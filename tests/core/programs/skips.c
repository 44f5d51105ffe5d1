/* Idle loops with counters. Each leaves what it would leave if every pass were run. */
#include "console.h"

enum {
    ALL
} chosen;

uint32_t done;
uint8_t byte;
int16_t falling;
volatile uint32_t total;
volatile uint32_t strided;
uint32_t passes;
uint32_t tripled;
uint8_t wrapped;
uint32_t timed_out;
volatile uint8_t never;

static void count(void)
{
    passes++;
    tripled += 3;
}

int main(void)
{
    for (byte = 200; byte != 199; byte++) {
        total++;
    }
    for (falling = 30000; falling > -30000; falling--) {
        total++;
    }
    for (uint32_t i = 0xFFFF0001; i > 7; i += 7) {
        strided++;
    }
    for (int i = 0; i + 500 < 90000; i++) {
        strided++;
    }
    while (!never && ++timed_out < 123456) {
    }
    while (KEYS & 1) {
        count();
        wrapped++;
    }
    done = 1;
    return 0;
}
