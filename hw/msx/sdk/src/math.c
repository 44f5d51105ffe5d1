#include "../include/bios_var.h"
#include "../include/msxgl_math.h"

u8 Math_Abs(i8 value)
{
    return (u8)ABS8(value);
}

u16 Math_Abs_16b(i16 value)
{
    return ABS16(value);
}

u32 Math_Abs_32b(i32 value)
{
    return ABS32(value);
}

i8 Math_Negative(i8 value)
{
    return (i8)-value;
}

i16 Math_Negative16(i16 value)
{
    return (i16)(0 - (u16)value);
}

u8 Math_Flip(u8 bits)
{
    bits = (bits & 0x55) << 1 | (bits >> 1 & 0x55);
    bits = (bits & 0x33) << 2 | (bits >> 2 & 0x33);
    return (u8)(bits << 4 | bits >> 4);
}

u16 Math_Flip_16b(u16 bits)
{
    return MERGE88(Math_Flip((u8)bits), Math_Flip(bits >> 8));
}

u16 Math_Swap(u16 bytes)
{
    return bytes << 8 | bytes >> 8;
}

i8 Math_Div10(i8 value)
{
    return (i8)((u8)value * 26U / 256);
}

i16 Math_Div10_16b(i16 value)
{
    return (i16)((u16)value / 10);
}

u8 Math_Mod10(u8 value)
{
    return value % 10;
}

u8 Math_Mod10_16b(u16 value)
{
    return value % 10;
}

static i8 shift_down(i8 value, u8 bits)
{
    return (i8)((value >> bits) + (value < 0));
}

i8 Math_SignedDiv2(i8 value)
{
    return shift_down(value, 1);
}

i8 Math_SignedDiv4(i8 value)
{
    return shift_down(value, 2);
}

i8 Math_SignedDiv8(i8 value)
{
    return shift_down(value, 3);
}

i8 Math_SignedDiv16(i8 value)
{
    return shift_down(value, 4);
}

i8 Math_SignedDiv32(i8 value)
{
    return shift_down(value, 5);
}

static u16 xorshift(u16 state)
{
    state ^= state << 7;
    state ^= state >> 9;
    return state ^ state << 8;
}

/* R counts instructions, which goldcart does not run and a golden must not depend on. This has the
 * same range, and follows the replay's seed and the frames that have passed. */
static u16 state_8 = 1;

#ifdef __GOLDCART__
u16 __msx_entropy(u16 value);
#define ENTROPY(value) __msx_entropy(value)
#else
#define ENTROPY(value) (value)
#endif

void Math_SetRandomSeed8(u8 seed)
{
    state_8 = seed;
}

u8 Math_GetRandom8(void)
{
    state_8 = state_8 * 25173U + 13849U;
    const u8 bits = (u16)(xorshift(state_8 + ENTROPY(g_JIFFY)) * 40503U) >> 8;
#if RANDOM_8_METHOD == RANDOM_8_NONE
    return 0;
#elif RANDOM_8_METHOD == RANDOM_8_REGISTER || RANDOM_8_METHOD == RANDOM_8_RACC
    return bits >> 1;
#else
    return bits;
#endif
}

u8 Math_GetRandomMax8(u8 limit)
{
    return Math_GetRandom8() % limit;
}

u8 Math_GetRandomRange8(u8 least, u8 limit)
{
    return least + Math_GetRandom8() % (limit - least);
}

#if RANDOM_16_METHOD == RANDOM_16_XORSHIFT

u16 g_RandomSeed16 = 1;

void Math_SetRandomSeed16(u16 seed)
{
    g_RandomSeed16 = seed != 0 ? seed : 0x7FFF;
}

u16 Math_GetRandom16(void)
{
    g_RandomSeed16 = xorshift(g_RandomSeed16);
    return g_RandomSeed16;
}

#elif RANDOM_16_METHOD == RANDOM_16_LFSR_LCG

#define TAPS 0x2D

static u16 congruence = 1;
static u16 shifter = 2;

void Math_SetRandomSeed16(u16 seed)
{
    congruence = seed;
    shifter = seed | 1;
}

u16 Math_GetRandom16(void)
{
    const u16 before = congruence;
    congruence = 5 * before + 1;
    shifter = shifter << 1 ^ (shifter >> 15) * TAPS;
    return before + shifter;
}

#else

u16 g_RandomSeed16;

void Math_SetRandomSeed16(u16 seed)
{
    g_RandomSeed16 = seed;
}

u16 Math_GetRandom16(void)
{
    g_RandomSeed16 = 5 * g_RandomSeed16 + 1;
    return RANDOM_16_METHOD == RANDOM_16_LINEAR ? g_RandomSeed16 : 0;
}

#endif

u16 Math_GetRandomMax16(u16 limit)
{
    return Math_GetRandom16() % limit;
}

u16 Math_GetRandomRange16(u16 least, u16 limit)
{
    return least + Math_GetRandomMax16(limit - least);
}
