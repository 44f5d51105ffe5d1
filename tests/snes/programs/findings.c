/* One mistake for each rule, and with FIXED its fix. A comment names the rule on each line
 * that must be reported. */
#include <snes.h>

#ifdef FIXED
#define EITHER(wrong, fixed) fixed
#else
#define EITHER(wrong, fixed) wrong
#endif

static const uint16_t colours[2] = {0, SNES_RGB(31, 0, 0)};
static const uint8_t tiles[8192] = {0xFF};
static volatile unsigned irqs;

void wait_for_picture(void)
{
    snes_wait_vblank();
    while (REG_HVBJOY & (HVBJOY_VBLANK | HVBJOY_HBLANK)) {
    }
    while (!(REG_HVBJOY & HVBJOY_HBLANK)) {
    }
    while (REG_HVBJOY & HVBJOY_HBLANK) {
    }
    do {
        (void)REG_STAT78;
        (void)REG_SLHV;
    } while (REG_OPHCT < 40);
}

static void show_before_filling(void)
{
    REG_NMITIMEN = NMITIMEN_NMI;
    snes_load_colours(0, colours, 2);
    for (int i = 0; i < SNES_SPRITE_COUNT; i++) {
        snes_oam.sprites[i].y = SNES_SPRITE_PARKED_Y;
    }
    REG_OAMADD = 0;
    snes_dma(DMA_ONE_PORT, SNES_PORT(REG_OAMDATA), &snes_oam, EITHER(512, 544));
    REG_TM = LAYER_OBJ;
    REG_INIDISP = INIDISP_FULL; /* unwritten-video */
    snes_wait_vblank();
    snes_wait_vblank();
    snes_init();
    snes_load_colours(128, colours, 2);
    REG_TM = LAYER_OBJ;
    REG_INIDISP = INIDISP_FULL;
}

static void write_while_showing(void)
{
    EITHER(wait_for_picture(), snes_wait_vblank());
    snes_load_vram(0, tiles, 32);     /* video-write-dropped */
    snes_load_colours(0, colours, 2); /* video-write-dropped */
    snes_load_sprites();              /* video-write-dropped */
}

static void send_too_much(void)
{
    snes_wait_vblank();
    snes_load_vram(0, tiles, 4096);
    EITHER((void)0, snes_wait_vblank());
    snes_load_vram(2048, tiles + 4096, 4096); /* dma-overrun */
}

static void misuse_dma(void)
{
    snes_wait_vblank();
    snes_load_vram(0x4000, (const void *)EITHER(0x004000, 0x7E4000), 2);        /* dma-address */
    snes_load_vram(0x4000, SNES_WRAM + 0xFFF0, EITHER(32, 16));                 /* dma-bank-wrap */
    snes_dma(DMA_ONE_PORT, SNES_PORT(REG_WMDATA), EITHER(SNES_WRAM, tiles), 1); /* dma-address */
}

static void misuse_registers(void)
{
    snes_wait_vblank();
    REG_VMAIN = EITHER(0, VMAIN_AFTER_HIGH);
    REG_VMDATA = 0x1234;                                 /* vram-increment */
    REG_TM = EITHER(REG_TM, LAYER_OBJ) | LAYER_BACKDROP; /* register-direction */
    EITHER(REG_RDNMI = 0, (void)REG_RDNMI);              /* register-direction */
    EITHER(SNES_REG8(0x2200), REG_WRMPYA) = 1;           /* unmapped-access */
    *(volatile uint8_t *)EITHER(tiles, SNES_SRAM) = 1;   /* rom-write */
    EITHER(SNES_REG8(0), SNES_WRAM[0]) = 1;              /* null-access */
    REG_TM = LAYER_OBJ;
}

static void crowd_a_row(void)
{
    for (int i = 0; i < 33; i++) {
        snes_add_sprite(i * 7, EITHER(100, i * 6), 0, false);
    }
    snes_wait_vblank();
    snes_load_sprites(); /* sprite-line-limit */
    snes_wait_vblank();
    snes_clear_sprites();
    snes_load_sprites();
}

static void on_irq(void)
{
    EITHER((void)0, (void)REG_TIMEUP);
    irqs++;
}

static void forget_the_timer(void)
{
    snes_set_irq_handler(on_irq); /* irq-unacknowledged */
    REG_VTIME = 100;
    REG_NMITIMEN = NMITIMEN_NMI | NMITIMEN_V_TIMER;
    snes_wait_vblank();
    REG_NMITIMEN = NMITIMEN_NMI;
}

static void use_what_is_not_modelled(void)
{
    REG_BGMODE = EITHER(7, 1);          /* not-modelled */
    (void)EITHER(REG_APUIO0, REG_RDIO); /* not-modelled */
}

int main(void)
{
    show_before_filling();
    write_while_showing();
    send_too_much();
    misuse_dma();
    misuse_registers();
    crowd_a_row();
    forget_the_timer();
    use_what_is_not_modelled();
    return 0;
}
