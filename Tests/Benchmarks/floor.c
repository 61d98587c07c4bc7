// floor FOLDER embedded|sharp
// The least that any GTK 3 photo browser must do: a bare window that shows 35 files of make-photos,
// whose names it knows, from their embedded thumbnails or decoded at scale on every core.
#include <gtk/gtk.h>
#include <libexif/exif-data.h>

enum { COLUMNS = 7, COUNT = 35, SIDE = 160 };

static const char *folder;
static gboolean is_sharp;
static GdkPixbuf *tiles[COUNT];

static GdkPixbuf *load_embedded(const char *path) {
    ExifData *exif = exif_data_new_from_file(path);
    if (exif == NULL || exif->data == NULL) return NULL;
    GInputStream *stream = g_memory_input_stream_new_from_data(exif->data, exif->size, NULL);
    return gdk_pixbuf_new_from_stream(stream, NULL, NULL);
}

static void load(gpointer tile, gpointer unused) {
    g_autofree char *path = g_strdup_printf("%s/IMG_%06d.jpg", folder, (int)((GdkPixbuf **)tile - tiles));
    GdkPixbuf *pixbuf =
        is_sharp ? gdk_pixbuf_new_from_file_at_size(path, SIDE, SIDE, NULL) : load_embedded(path);
    if (pixbuf == NULL) g_error("%s can't be shown.", path);
    *(GdkPixbuf **)tile = pixbuf;
}

int main(int count, char **arguments) {
    if (count != 3) {
        g_printerr("Usage: floor FOLDER embedded|sharp\n");
        return 2;
    }
    folder = arguments[1];
    is_sharp = g_str_equal(arguments[2], "sharp");
    GThreadPool *pool = g_thread_pool_new(load, NULL, g_get_num_processors(), FALSE, NULL);
    for (int index = 0; index < COUNT; index++) g_thread_pool_push(pool, &tiles[index], NULL);

    g_setenv("GDK_GL", "disable", FALSE);
    gtk_init(NULL, NULL);
    GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);
    gtk_container_add(GTK_CONTAINER(window), grid);
    g_thread_pool_free(pool, FALSE, TRUE);
    for (int index = 0; index < COUNT; index++) {
        gtk_grid_attach(GTK_GRID(grid), gtk_image_new_from_pixbuf(tiles[index]), index % COLUMNS,
                        index / COLUMNS, 1, 1);
    }
    gtk_widget_show_all(window);
    gtk_main();
}
