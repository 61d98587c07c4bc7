#include "CGtkCollection.h"

static GtkWidget *opener(GtkWidget *popup) {
    if (GTK_IS_POPOVER(popup)) return gtk_popover_get_relative_to(GTK_POPOVER(popup));
    return GTK_IS_MENU(popup) ? gtk_menu_get_attach_widget(GTK_MENU(popup)) : NULL;
}

// One popup can be opened from another, as a submenu is.
static gboolean stems_from(GtkWidget *widget, GtkWidget *ancestor) {
    while (widget != NULL && widget != ancestor) {
        widget = opener(widget) != NULL ? opener(widget) : gtk_widget_get_parent(widget);
    }
    return widget != NULL;
}

void rowan_close_popups(GtkWidget *widget) {
    GtkWidget *window = gtk_widget_get_toplevel(widget);
    if (!GTK_IS_WINDOW(window)) return;
    GtkWindowGroup *group = gtk_window_get_group(GTK_WINDOW(window));
    GtkWidget *closed = NULL;
    GtkWidget *popup = gtk_window_group_get_current_grab(group);
    while (popup != closed && stems_from(opener(popup), widget)) {
        if (GTK_IS_MENU(popup)) {
            gtk_menu_shell_cancel(GTK_MENU_SHELL(popup));
        } else {
            gtk_widget_hide(popup);
        }
        closed = popup;
        popup = gtk_window_group_get_current_grab(group);
    }
}
