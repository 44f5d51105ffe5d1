#include "hw/vircon32/spu.h"

#include <stdio.h>

#include "hw/vircon32/sdk/src/ports.h"

enum {
    MAX_GLOBAL_VOLUME = 2,
    MAX_VOLUME = 8,
    MAX_SPEED = 128
};

static int32_t last_sample(const struct vircon32_cartridge *cartridge, int32_t sound)
{
    return cartridge->sounds[sound + 1].width - 1;
}

void vircon32_spu_start(struct vircon32_spu *spu, const struct vircon32_cartridge *cartridge)
{
    *spu = (struct vircon32_spu){.volume = 1, .sound = -1};
    for (int i = 0; i < VIRCON32_CHANNELS; i++) {
        spu->channels[i] = (struct vircon32_channel){SPUChannelState_Stopped, -1, 0.5F, 1};
    }
    for (int32_t sound = -1; sound < cartridge->sound_count; sound++) {
        spu->loops[sound + 1].end = last_sample(cartridge, sound);
    }
}

/* ---- Ports ---- */

static void stop(struct vircon32_channel *channel)
{
    channel->state = SPUChannelState_Stopped;
    channel->position = 0;
}

static void play(const struct vircon32_spu *spu, struct vircon32_channel *channel)
{
    if (channel->state != SPUChannelState_Paused) {
        channel->looping = spu->loops[channel->sound + 1].enabled;
        channel->position = 0;
        channel->moved = true;
    }
    channel->state = SPUChannelState_Playing;
}

static void run_command(struct vircon32_spu *spu, int32_t command)
{
    for (int32_t i = 0; i < VIRCON32_CHANNELS; i++) {
        struct vircon32_channel *channel = &spu->channels[i];
        const bool selected = i == spu->channel;
        if ((command == SPUCommand_PlaySelectedChannel && selected) ||
            (command == SPUCommand_ResumeAllChannels && channel->state == SPUChannelState_Paused)) {
            play(spu, channel);
        } else if ((command == SPUCommand_PauseSelectedChannel && selected) ||
                   (command == SPUCommand_PauseAllChannels &&
                    channel->state == SPUChannelState_Playing)) {
            channel->state = SPUChannelState_Paused;
        } else if ((command == SPUCommand_StopSelectedChannel && selected) ||
                   (command == SPUCommand_StopAllChannels &&
                    channel->state != SPUChannelState_Stopped)) {
            stop(channel);
        }
    }
}

static enum vircon32_answer write_channel(struct vircon32_channel *channel,
                                          const struct vircon32_cartridge *cartridge, uint32_t port,
                                          union vircon32_word value)
{
    switch (port) {
    case SPU_ChannelAssignedSound:
        if (channel->state != SPUChannelState_Stopped && value.integer != channel->sound) {
            return VIRCON32_CHANNEL_BUSY;
        }
        return vircon32_select(&channel->sound, value.integer, -1, cartridge->sound_count);
    case SPU_ChannelVolume:
        vircon32_set_real(&channel->volume, value.real, 0, MAX_VOLUME);
        return VIRCON32_DONE;
    case SPU_ChannelSpeed:
        vircon32_set_real(&channel->speed, value.real, 0, MAX_SPEED);
        return VIRCON32_DONE;
    case SPU_ChannelLoopEnabled:
        channel->looping = value.bits != 0;
        return VIRCON32_DONE;
    case SPU_ChannelPosition:
        channel->position =
            vircon32_clamp(value.integer, 0, last_sample(cartridge, channel->sound));
        channel->moved = true;
        return VIRCON32_DONE;
    default:
        return VIRCON32_NO_PORT;
    }
}

enum vircon32_answer vircon32_spu_write(struct vircon32_spu *spu,
                                        const struct vircon32_cartridge *cartridge, uint32_t port,
                                        union vircon32_word value)
{
    struct vircon32_loop *loop = &spu->loops[spu->sound + 1];
    switch (port) {
    case SPU_Command:
        run_command(spu, value.integer);
        return VIRCON32_DONE;
    case SPU_GlobalVolume:
        vircon32_set_real(&spu->volume, value.real, 0, MAX_GLOBAL_VOLUME);
        return VIRCON32_DONE;
    case SPU_SelectedSound:
        return vircon32_select(&spu->sound, value.integer, -1, cartridge->sound_count);
    case SPU_SelectedChannel:
        return vircon32_select(&spu->channel, value.integer, 0, VIRCON32_CHANNELS);
    case SPU_SoundPlayWithLoop:
        loop->enabled = value.bits != 0;
        return VIRCON32_DONE;
    case SPU_SoundLoopStart:
        loop->start = vircon32_clamp(value.integer, 0, loop->end);
        return VIRCON32_DONE;
    case SPU_SoundLoopEnd:
        loop->end = vircon32_clamp(value.integer, loop->start, last_sample(cartridge, spu->sound));
        return VIRCON32_DONE;
    default:
        return write_channel(&spu->channels[spu->channel], cartridge, port, value);
    }
}

bool vircon32_spu_read(const struct vircon32_spu *spu, const struct vircon32_cartridge *cartridge,
                       uint32_t port, union vircon32_word *value)
{
    const struct vircon32_loop *loop = &spu->loops[spu->sound + 1];
    const struct vircon32_channel *channel = &spu->channels[spu->channel];
    const union vircon32_word ports[] = {
        {.real = spu->volume},
        {spu->sound},
        {spu->channel},
        {last_sample(cartridge, spu->sound) + 1},
        {loop->enabled},
        {loop->start},
        {loop->end},
        {channel->state},
        {channel->sound},
        {.real = channel->volume},
        {.real = channel->speed},
        {channel->looping},
        {(int32_t)channel->position},
    };
    if (port < SPU_GlobalVolume || port > SPU_ChannelPosition) {
        return false;
    }
    *value = ports[port - SPU_GlobalVolume];
    return true;
}

/* ---- Playing ---- */

/* Plays a frame, a stretch between two loop ends at a time, adding it to `sums` unless NULL. */
static void run_channel(const struct vircon32_spu *spu, const struct vircon32_cartridge *cartridge,
                        struct vircon32_channel *channel, int32_t (*sums)[2])
{
    const int16_t (*pairs)[2] =
        vircon32_asset_data(cartridge, &cartridge->sounds[channel->sound + 1]);
    const struct vircon32_loop *loop = &spu->loops[channel->sound + 1];
    const int32_t last = last_sample(cartridge, channel->sound);
    const float volume = spu->volume * channel->volume;
    const double speed = channel->speed;
    for (int done = 0;
         done < VIRCON32_FRAME_SAMPLES && channel->state == SPUChannelState_Playing;) {
        const bool loops =
            channel->looping && loop->end > loop->start && channel->position <= loop->end;
        const double room = (loops ? loop->end : last) - channel->position;
        const int left = VIRCON32_FRAME_SAMPLES - done;
        int count = room < 0 ? 0 : room >= left * speed ? left : (int)(room / speed) + 1;
        if (sums == NULL && loops && count < left) {
            count = left - 1; /* The last step may land on the very end, and then does not wrap. */
        }
        for (int i = 0; sums != NULL && i < count && i < left; i++) {
            const int16_t *pair = pairs[(int32_t)(channel->position + i * speed)];
            sums[done + i][0] += (int32_t)(volume * (float)pair[0]);
            sums[done + i][1] += (int32_t)(volume * (float)pair[1]);
        }
        done += count;
        channel->position += count * speed;
        if (loops && channel->position > loop->end) {
            channel->position =
                loop->start + fmod(channel->position - loop->start, loop->end - loop->start);
        } else if (channel->position > last) {
            stop(channel);
        }
    }
}

void vircon32_spu_mix(const struct vircon32_spu *spu, const struct vircon32_cartridge *cartridge,
                      int16_t pairs[VIRCON32_FRAME_SAMPLES][2])
{
    int32_t sums[VIRCON32_FRAME_SAMPLES][2] = {{0}};
    for (int i = 0; i < VIRCON32_CHANNELS; i++) {
        struct vircon32_channel copy = spu->channels[i];
        run_channel(spu, cartridge, &copy, sums);
    }
    for (int i = 0; i < VIRCON32_FRAME_SAMPLES; i++) {
        pairs[i][0] = (int16_t)vircon32_clamp(sums[i][0], INT16_MIN, INT16_MAX);
        pairs[i][1] = (int16_t)vircon32_clamp(sums[i][1], INT16_MIN, INT16_MAX);
    }
}

void vircon32_spu_pass_frame(struct vircon32_spu *spu, const struct vircon32_cartridge *cartridge)
{
    for (int i = 0; i < VIRCON32_CHANNELS; i++) {
        run_channel(spu, cartridge, &spu->channels[i], NULL);
        spu->channels[i].moved = false;
    }
}

/* Speeds are in ten-thousandths, and volumes in thousandths. */
void vircon32_spu_describe(const struct vircon32_spu *spu, char text[MACHINE_MAX_SOUND_TEXT])
{
    enum {
        LINE = MACHINE_MAX_SOUND_TEXT / VIRCON32_CHANNELS
    };
    for (int i = 0; i < VIRCON32_CHANNELS; i++) {
        const struct vircon32_channel *channel = &spu->channels[i];
        if (channel->state != SPUChannelState_Playing) {
            text += snprintf(text, LINE, "ch.%d off\n", i);
            continue;
        }
        text += snprintf(text, LINE, "ch.%d %s %d speed %ld volume %ld", i,
                         channel->looping ? "loop" : "sound", channel->sound,
                         lround(channel->speed * 1e4), lround(spu->volume * channel->volume * 1e3));
        text += channel->moved ? sprintf(text, " from %d\n", (int)channel->position)
                               : sprintf(text, "\n");
    }
}
