extension Schema {
    /// Script n takes a store from version n to n + 1. A released script never changes.
    static let migrations: [String] = [version1, version2, version3]

    private static let version1: String =
        """
        PRAGMA application_id = \(applicationID);
        CREATE TABLE store (revision INTEGER NOT NULL);
        INSERT INTO store VALUES (1);
        CREATE TABLE sections (
            key INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, revision INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, name TEXT);
        INSERT INTO sections VALUES (1, x'00000000000040008000000000000000', 1, 0, 0, 0, 0, 'Inbox');
        CREATE TABLE tasks (
            key INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, revision INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, section BLOB, parent BLOB, completed INTEGER, priority INTEGER,
            due TEXT, repeat TEXT, anchor TEXT, title TEXT, tags TEXT, notes TEXT);
        CREATE INDEX tasks_by_place ON tasks (section, parent, position);
        CREATE INDEX tasks_by_revision ON tasks (revision);
        CREATE TABLE steps (
            step INTEGER PRIMARY KEY, stack TEXT NOT NULL, summary TEXT NOT NULL);
        CREATE TABLE sections_history (
            step INTEGER NOT NULL, key INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, name TEXT,
            PRIMARY KEY (step, key)) WITHOUT ROWID;
        CREATE TABLE tasks_history (
            step INTEGER NOT NULL, key INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, section BLOB, parent BLOB, completed INTEGER, priority INTEGER,
            due TEXT, repeat TEXT, anchor TEXT, title TEXT, tags TEXT, notes TEXT,
            PRIMARY KEY (step, key)) WITHOUT ROWID;
        """

    private static let version2: String =
        """
        ALTER TABLE tasks ADD COLUMN due_time TEXT;
        ALTER TABLE tasks ADD COLUMN due_zone TEXT;
        ALTER TABLE tasks ADD COLUMN start TEXT;
        ALTER TABLE tasks ADD COLUMN rrule TEXT;
        ALTER TABLE tasks ADD COLUMN occurrence TEXT;
        ALTER TABLE tasks ADD COLUMN reminders TEXT;
        ALTER TABLE tasks ADD COLUMN today_position INTEGER;
        ALTER TABLE tasks ADD COLUMN trashed INTEGER;
        ALTER TABLE tasks ADD COLUMN uid TEXT;
        ALTER TABLE tasks_history ADD COLUMN due_time TEXT;
        ALTER TABLE tasks_history ADD COLUMN due_zone TEXT;
        ALTER TABLE tasks_history ADD COLUMN start TEXT;
        ALTER TABLE tasks_history ADD COLUMN rrule TEXT;
        ALTER TABLE tasks_history ADD COLUMN occurrence TEXT;
        ALTER TABLE tasks_history ADD COLUMN reminders TEXT;
        ALTER TABLE tasks_history ADD COLUMN today_position INTEGER;
        ALTER TABLE tasks_history ADD COLUMN trashed INTEGER;
        ALTER TABLE tasks_history ADD COLUMN uid TEXT;
        ALTER TABLE sections ADD COLUMN list BLOB;
        ALTER TABLE sections ADD COLUMN trashed INTEGER;
        ALTER TABLE sections_history ADD COLUMN list BLOB;
        ALTER TABLE sections_history ADD COLUMN trashed INTEGER;
        UPDATE sections SET list = x'00000000000040008000000000000000' WHERE NOT deleted;
        UPDATE sections_history SET list = x'00000000000040008000000000000000' WHERE NOT deleted;
        ALTER TABLE steps ADD COLUMN overtaken INTEGER NOT NULL DEFAULT 0;
        CREATE INDEX tasks_read_first ON tasks (deleted) WHERE completed IS NULL OR parent NOT NULL;
        CREATE INDEX tasks_with_extras ON tasks (deleted) WHERE coalesce(
            due_time, start, repeat, rrule, occurrence, reminders, today_position, trashed, uid
            ) NOT NULL;
        CREATE INDEX tasks_in_trash ON tasks (trashed) WHERE trashed NOT NULL;
        CREATE TABLE lists (
            key INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, revision INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, name TEXT, colour TEXT, account BLOB, archived INTEGER,
            trashed INTEGER);
        INSERT INTO lists (key, id, revision, deleted, modified, created, position, name)
            VALUES (1, x'00000000000040008000000000000000', 1, 0, 0, 0, 0, 'Tasks');
        CREATE TABLE lists_history (
            step INTEGER NOT NULL, key INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, name TEXT, colour TEXT, account BLOB, archived INTEGER,
            trashed INTEGER,
            PRIMARY KEY (step, key)) WITHOUT ROWID;
        CREATE TABLE searches (
            key INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, revision INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, name TEXT, query TEXT);
        CREATE TABLE searches_history (
            step INTEGER NOT NULL, key INTEGER NOT NULL,
            deleted INTEGER NOT NULL, modified INTEGER NOT NULL, created INTEGER,
            position INTEGER, name TEXT, query TEXT,
            PRIMARY KEY (step, key)) WITHOUT ROWID;
        CREATE TABLE accounts (
            id BLOB PRIMARY KEY, url TEXT NOT NULL, user TEXT NOT NULL, password_command TEXT,
            allows_http INTEGER NOT NULL, fingerprint TEXT, home TEXT, last_success INTEGER,
            last_error TEXT) WITHOUT ROWID;
        CREATE TABLE sync_lists (
            list BLOB PRIMARY KEY, account BLOB NOT NULL, href TEXT NOT NULL, token TEXT,
            ctag TEXT, read_only INTEGER NOT NULL, name TEXT, colour TEXT,
            last_listing INTEGER) WITHOUT ROWID;
        CREATE TABLE sync_items (
            list BLOB NOT NULL, href TEXT NOT NULL, task BLOB NOT NULL, uid TEXT NOT NULL,
            etag TEXT, base TEXT, revision INTEGER NOT NULL, conflict TEXT, error TEXT,
            PRIMARY KEY (list, href));
        CREATE INDEX sync_items_by_task ON sync_items (task);
        CREATE TABLE reminders_shown (
            task BLOB NOT NULL, due INTEGER NOT NULL, snoozed_until INTEGER,
            PRIMARY KEY (task, due)) WITHOUT ROWID;
        """

    /// Nothing ever wrote to the two tables that it replaces.
    private static let version3: String =
        """
        DROP TABLE sync_lists;
        DROP TABLE sync_items;
        CREATE TABLE sync_state (surveyed INTEGER NOT NULL);
        INSERT INTO sync_state VALUES (0);
        CREATE TABLE sync_restores (step INTEGER PRIMARY KEY);
        CREATE TABLE sync_lists (
            key INTEGER PRIMARY KEY, list BLOB NOT NULL, account BLOB, address TEXT NOT NULL,
            state TEXT NOT NULL, ctag TEXT, listed INTEGER, read_only INTEGER NOT NULL,
            base TEXT NOT NULL, agreed TEXT NOT NULL, restored INTEGER NOT NULL);
        CREATE TABLE sync_items (
            key INTEGER PRIMARY KEY, link INTEGER, name TEXT NOT NULL, task BLOB, uid TEXT NOT NULL,
            etag TEXT, rank INTEGER, waits INTEGER NOT NULL, hold TEXT, awaited_parent TEXT,
            successor BLOB, error TEXT, sent TEXT, agreed TEXT, base TEXT, UNIQUE (link, name));
        CREATE INDEX sync_items_by_task ON sync_items (task, link, rank, uid);
        CREATE INDEX sync_items_by_uid ON sync_items (uid);
        CREATE INDEX sync_items_by_successor ON sync_items (successor) WHERE successor NOT NULL;
        CREATE INDEX sync_items_unsettled ON sync_items (link)
            WHERE waits OR coalesce(hold, awaited_parent, error, sent) NOT NULL;
        CREATE TABLE sync_conflicts (
            key INTEGER PRIMARY KEY, task BLOB NOT NULL, field TEXT NOT NULL, other TEXT NOT NULL);
        """
}
