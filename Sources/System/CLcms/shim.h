#pragma once
#include <lcms2.h>

/// The format of 8-bit pixels of `channels` bytes, of which one is grey or three are RGB.
static inline cmsUInt32Number rowan_lcms_format(int grey, int channels) {
    int colours = grey ? 1 : 3;
    return COLORSPACE_SH(grey ? PT_GRAY : PT_RGB) | CHANNELS_SH(colours) |
           EXTRA_SH(channels - colours) | BYTES_SH(1);
}
