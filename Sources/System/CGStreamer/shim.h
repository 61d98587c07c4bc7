#pragma once
#include "../CGLib/shim.h"
#include <gst/gst.h>

// Swift can't call functions with any number of arguments, nor GStreamer's macros.
static inline void rowan_set_element(GstElement *owner, const char *property, GstElement *element) {
    g_object_set(owner, property, element, NULL);
}

static inline GstElement *rowan_child(GstElement *bin, const char *name) {
    return gst_bin_get_by_name(GST_BIN(bin), name);
}

/// The next frame of an appsink, or while it is paused, the one that it holds ready.
static inline GstSample *rowan_pull_frame(GstElement *sink, gboolean paused, GstClockTime timeout) {
    GstSample *sample = NULL;
    g_signal_emit_by_name(sink, paused ? "try-pull-preroll" : "try-pull-sample", timeout, &sample);
    return sample;
}
