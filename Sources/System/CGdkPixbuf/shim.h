#pragma once
#include "../CGLib/shim.h"
#include <gdk-pixbuf/gdk-pixbuf.h>

// An animation is steered by a clock of the caller's, given in a type that GLib has deprecated.
G_GNUC_BEGIN_IGNORE_DEPRECATIONS
static inline GdkPixbufAnimationIter *rowan_animation_start(GdkPixbufAnimation *animation) {
    GTimeVal start = {0, 0};
    return gdk_pixbuf_animation_get_iter(animation, &start);
}

static inline void rowan_animation_seek(GdkPixbufAnimationIter *frames, long milliseconds) {
    GTimeVal time = {milliseconds / 1000, milliseconds % 1000 * 1000};
    gdk_pixbuf_animation_iter_advance(frames, &time);
}
G_GNUC_END_IGNORE_DEPRECATIONS
