#pragma once
#include "../COptional/shim.h"
#include <libraw/libraw.h>

#define ROWAN_RAW_FUNCTIONS(X) \
    X(libraw_init) X(libraw_close) X(libraw_open_file) X(libraw_unpack) X(libraw_unpack_thumb) \
    X(libraw_dcraw_process) X(libraw_dcraw_make_mem_image) X(libraw_dcraw_clear_mem) \
    X(libraw_adjust_sizes_info_only) X(libraw_set_dataerror_handler) X(libraw_get_iparams) \
    X(libraw_get_imgother)

typedef struct { ROWAN_RAW_FUNCTIONS(ROWAN_FIELD) } RawFunctions;

static inline bool rowan_open_raw(RawFunctions *table) {
    return ROWAN_OPEN("libraw_r.so." ROWAN_TEXT(LIBRAW_SHLIB_CURRENT)) ROWAN_RAW_FUNCTIONS(ROWAN_FIND);
}

static inline const char *rowan_raw_package(void) {
    return "libraw" ROWAN_TEXT(LIBRAW_SHLIB_CURRENT);
}

// Swift leaves out the fields that hold arrays as long as those of libraw_data_t.
static inline libraw_image_sizes_t rowan_raw_sizes(libraw_data_t *raw) { return raw->sizes; }

static inline libraw_thumbnail_t rowan_raw_thumbnail(libraw_data_t *raw) { return raw->thumbnail; }

/// Upright sRGB, in the camera's white balance.
static inline void rowan_raw_set_output(libraw_data_t *raw, bool halved) {
    raw->params.half_size = halved;
    raw->params.use_camera_wb = 1;
    raw->params.gamm[0] = 1 / 2.4, raw->params.gamm[1] = 12.92;
}

static inline const unsigned char *rowan_raw_pixels(libraw_processed_image_t *image) {
    return image->data;
}
