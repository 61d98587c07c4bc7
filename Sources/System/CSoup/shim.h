#pragma once
#include "../COptional/shim.h"
#include <libsoup/soup.h>

#define ROWAN_SOUP_FUNCTIONS(X) \
    X(soup_session_new) X(soup_session_set_timeout) X(soup_session_set_user_agent) \
    X(soup_session_set_proxy_resolver) X(soup_session_send) X(soup_session_abort) \
    X(soup_message_new) X(soup_message_add_flags) X(soup_message_get_status) \
    X(soup_message_get_request_headers) X(soup_message_get_response_headers) \
    X(soup_message_set_request_body_from_bytes) X(soup_message_headers_replace) \
    X(soup_message_headers_get_one) X(soup_auth_get_scheme_name) X(soup_auth_is_for_proxy) \
    X(soup_auth_authenticate)

typedef struct { ROWAN_SOUP_FUNCTIONS(ROWAN_FIELD) } SoupFunctions;

static inline bool rowan_open_soup(SoupFunctions *table) {
    return ROWAN_OPEN("libsoup-3.0.so.0") ROWAN_SOUP_FUNCTIONS(ROWAN_FIND);
}

/// The SHA-256 of a certificate in hexadecimal, for g_free.
static inline char *rowan_certificate_fingerprint(gpointer certificate) {
    GByteArray *bytes = NULL;
    g_object_get(certificate, "certificate", &bytes, NULL);
    if (!bytes) return NULL;
    char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes->data, bytes->len);
    g_byte_array_unref(bytes);
    return sum;
}
