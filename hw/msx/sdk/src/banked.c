/* goldcart's compiler puts these around the body of a __banked function in a segment's file. */
#include "../include/rom_mapper.h"

#if defined(__GOLDCART__) && ROM_MAPPER != ROM_PLAIN

#define BANK_AT_8000 (MAPPER_BANKS / 2)

unsigned __msx_enter_segment(unsigned segment)
{
    const u8 previous = GET_BANK_SEGMENT(BANK_AT_8000);
    SET_BANK_SEGMENT(BANK_AT_8000, (u8)segment);
    return previous;
}

void __msx_leave_segment(const unsigned *previous)
{
    /* The function's code was fetched from the bank, which `handler-bank` must see. */
    (void)*(volatile const u8 *)0x8000;
    SET_BANK_SEGMENT(BANK_AT_8000, (u8)*previous);
}

#endif
