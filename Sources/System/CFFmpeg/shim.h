#pragma once
#include "../COptional/shim.h"
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>

#define ROWAN_FFMPEG_FUNCTIONS(X) \
    X(av_malloc) X(av_free) X(av_dict_get) X(av_dict_set) X(av_dict_free) X(av_frame_alloc) X(av_frame_free) \
    X(av_packet_alloc) X(av_packet_free) X(av_packet_unref) X(avcodec_find_decoder) X(avcodec_get_name) \
    X(avcodec_alloc_context3) X(avcodec_free_context) X(avcodec_parameters_to_context) X(avcodec_open2) \
    X(avcodec_send_packet) X(avcodec_receive_frame) X(avcodec_flush_buffers) X(avio_alloc_context) \
    X(avio_context_free) X(avformat_alloc_context) X(avformat_open_input) X(avformat_close_input) \
    X(avformat_find_stream_info) X(av_read_frame) X(av_seek_frame) X(av_stream_get_side_data) \
    X(sws_getContext) X(sws_freeContext) X(sws_getCoefficients) X(sws_setColorspaceDetails) X(sws_scale)

typedef struct { ROWAN_FFMPEG_FUNCTIONS(ROWAN_FIELD) } FFmpegFunctions;

static inline bool rowan_open_ffmpeg(FFmpegFunctions *table) {
    return ROWAN_OPEN("libavformat.so." ROWAN_TEXT(LIBAVFORMAT_VERSION_MAJOR)) &&
           ROWAN_OPEN("libswscale.so." ROWAN_TEXT(LIBSWSCALE_VERSION_MAJOR)) ROWAN_FFMPEG_FUNCTIONS(ROWAN_FIND);
}

static inline const char *rowan_ffmpeg_packages(void) {
    return "libavformat" ROWAN_TEXT(LIBAVFORMAT_VERSION_MAJOR) ", libswscale" ROWAN_TEXT(LIBSWSCALE_VERSION_MAJOR);
}

static const int ROWAN_END_OF_FILE = AVERROR_EOF;
