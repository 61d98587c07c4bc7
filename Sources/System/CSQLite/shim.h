#pragma once
#include <sqlite3.h>

// sqlite3_db_config is variadic, which Swift can't import.
static inline int rowan_sqlite3_checkpoint_on_close(sqlite3 *db, int enabled) {
    return sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !enabled, (int *)0);
}
