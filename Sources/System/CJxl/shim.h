#pragma once
#include "../COptional/shim.h"
#include <jxl/decode.h>
#include <jxl/thread_parallel_runner.h>
#include <jxl/version.h>

#define ROWAN_JXL_VERSION ROWAN_TEXT(JPEGXL_MAJOR_VERSION) "." ROWAN_TEXT(JPEGXL_MINOR_VERSION)
#define ROWAN_JXL_FUNCTIONS(X) \
    X(JxlDecoderCreate) X(JxlDecoderDestroy) X(JxlDecoderSubscribeEvents) X(JxlDecoderSetInput) \
    X(JxlDecoderReleaseInput) X(JxlDecoderProcessInput) X(JxlDecoderGetBasicInfo) \
    X(JxlDecoderSetUnpremultiplyAlpha) X(JxlDecoderGetICCProfileSize) X(JxlDecoderGetColorAsICCProfile) \
    X(JxlDecoderSetImageOutBuffer) X(JxlDecoderSetDecompressBoxes) \
    X(JxlDecoderSetBoxBuffer) X(JxlDecoderReleaseBoxBuffer) X(JxlDecoderSetParallelRunner) \
    X(JxlThreadParallelRunner) X(JxlThreadParallelRunnerCreate) X(JxlThreadParallelRunnerDestroy)

typedef struct { ROWAN_JXL_FUNCTIONS(ROWAN_FIELD) } JxlFunctions;

static inline bool rowan_open_jxl(JxlFunctions *table) {
    return ROWAN_OPEN("libjxl.so." ROWAN_JXL_VERSION) && ROWAN_OPEN("libjxl_threads.so." ROWAN_JXL_VERSION)
        ROWAN_JXL_FUNCTIONS(ROWAN_FIND);
}

static inline const char *rowan_jxl_package(void) { return "libjxl" ROWAN_JXL_VERSION; }

// libjxl 0.9 dropped an argument.
#if JPEGXL_NUMERIC_VERSION < JPEGXL_COMPUTE_NUMERIC_VERSION(0, 9, 0)
#define ROWAN_JXL_PIXELS NULL, JXL_COLOR_PROFILE_TARGET_DATA
#else
#define ROWAN_JXL_PIXELS JXL_COLOR_PROFILE_TARGET_DATA
#endif

/// Gives the size of the decoded pixels' ICC profile, and copies it if `room` is enough.
static inline size_t rowan_jxl_profile(JxlFunctions jxl, JxlDecoder *decoder, uint8_t *profile, size_t room) {
    size_t size = 0;
    jxl.JxlDecoderGetICCProfileSize(decoder, ROWAN_JXL_PIXELS, &size);
    if (size <= room) jxl.JxlDecoderGetColorAsICCProfile(decoder, ROWAN_JXL_PIXELS, profile, size);
    return size;
}
