#pragma once
#include <cairo.h>
#include <malloc.h>  // mallopt, for the memory of surfaces
#include <stdint.h>

/// Converts a row of RGB or RGBA bytes to cairo's premultiplied words.
/// Returns whether every pixel is opaque.
static inline int rowan_pack_row(const uint8_t *from, int channels, uint32_t *to, int count) {
    uint32_t least = 255;
    for (int x = 0; x < count; x++, from += channels) {
        uint32_t r = from[0], g = from[1], b = from[2], a = channels == 4 ? from[3] : 255;
        if (a != 255) {
            r = (r * a + 127) / 255, g = (g * a + 127) / 255, b = (b * a + 127) / 255;
            least = a;
        }
        to[x] = a << 24 | r << 16 | g << 8 | b;
    }
    return least == 255;
}

/// Converts a row of cairo's opaque words to RGB bytes.
static inline void rowan_unpack_row(const uint32_t *from, uint8_t *to, int count) {
    for (int x = 0; x < count; x++, to += 3) {
        to[0] = from[x] >> 16, to[1] = from[x] >> 8, to[2] = from[x];
    }
}

/// Undoes the multiplying of a row of RGBA bytes by their alpha.
static inline void rowan_straighten_row(uint8_t *row, int count) {
    for (int x = 0; x < count; x++, row += 4) {
        for (int c = 0, a = row[3]; c < 3 && a != 0 && a != 255; c++) {
            row[c] = row[c] >= a ? 255 : (row[c] * 255 + a / 2) / a;
        }
    }
}
