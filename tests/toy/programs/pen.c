/* Waits for a press, and then draws where the buttons lead. */
#include <stdio.h>
#include <toy.h>

static const unsigned char inks[] = {200, 100};
int x = 10;
int y = 20;
unsigned interrupts;

static void count(void)
{
    interrupts++;
}

int main(void)
{
    TOY_HANDLER = count;
    while (TOY_PAD == 0) {
    }
    printf("started after %u frames\n", interrupts);
    for (;;) {
        x += (TOY_PAD & TOY_RIGHT) != 0;
        y += (TOY_PAD & TOY_DOWN) != 0;
        TOY_SCREEN[y][x] = inks[y - 20];
        toy_wait_frame();
    }
}
