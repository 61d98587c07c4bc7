#pragma once
#include "../CCairo/shim.h"
#include "../CGdkPixbuf/shim.h"
#include <gtk/gtk-a11y.h>
#include <gtk/gtk.h>
#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/gdkwayland.h>
#endif

// Deprecated, but the only way to give two windows of one program different classes.
static inline void rowan_window_set_x11_class(GtkWindow *window, const char *name) {
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gtk_window_set_wmclass(window, name, name);
    G_GNUC_END_IGNORE_DEPRECATIONS
}

static inline void rowan_window_set_wayland_id(GdkWindow *window, const char *id) {
#ifdef GDK_WINDOWING_WAYLAND
    if (GDK_IS_WAYLAND_WINDOW(window)) gdk_wayland_window_set_application_id(window, id);
#endif
}

// The two entry points that libdispatch offers to a foreign run loop. The toolchain doesn't ship
// the header that declares them.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *message);
