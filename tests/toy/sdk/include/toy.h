#ifndef TOY_H
#define TOY_H

#define TOY_SCREEN ((unsigned char (*)[64])0x030000)
#define TOY_PAD (*(volatile unsigned *)0x040000)
#define TOY_HANDLER (*(void (*volatile *)(void))0x040004)

enum {
    TOY_LEFT = 1,
    TOY_RIGHT = 2,
    TOY_UP = 4,
    TOY_DOWN = 8,
};

void toy_wait_frame(void);

#endif
