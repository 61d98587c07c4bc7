#pragma once
#include "../COptional/shim.h"
#include <libsecret/secret.h>

#define ROWAN_SECRET_FUNCTIONS(X) \
    X(secret_password_store_sync) X(secret_password_lookup_sync) X(secret_password_clear_sync) \
    X(secret_password_free)

typedef struct { ROWAN_SECRET_FUNCTIONS(ROWAN_FIELD) } SecretFunctions;

static inline bool rowan_open_secret(SecretFunctions *table) {
    return ROWAN_OPEN("libsecret-1.so.0") ROWAN_SECRET_FUNCTIONS(ROWAN_FIND);
}

// Swift can't call functions that take any number of arguments.

static inline const SecretSchema *rowan_secret_schema(void) {
    static const SecretSchema schema = {
        "dev.rowan.Rowan.Account", SECRET_SCHEMA_NONE, {{"account", SECRET_SCHEMA_ATTRIBUTE_STRING}}};
    return &schema;
}

static inline void rowan_secret_store(
    SecretFunctions secret, const char *account, const char *label, const char *password,
    GCancellable *cancellable, GError **error) {
    secret.secret_password_store_sync(
        rowan_secret_schema(), SECRET_COLLECTION_DEFAULT, label, password, cancellable, error,
        "account", account, NULL);
}

static inline char *rowan_secret_lookup(
    SecretFunctions secret, const char *account, GCancellable *cancellable, GError **error) {
    return secret.secret_password_lookup_sync(
        rowan_secret_schema(), cancellable, error, "account", account, NULL);
}

static inline void rowan_secret_clear(
    SecretFunctions secret, const char *account, GCancellable *cancellable, GError **error) {
    secret.secret_password_clear_sync(
        rowan_secret_schema(), cancellable, error, "account", account, NULL);
}
