// What the canvas and the boxes share: children that carry their own frame.
#pragma once
#include "CGtkCollection.h"

typedef struct {
    GdkRectangle frame;
    gint64 number;
    gint64 total;
    gboolean is_focused;
    char *name;
    /// The name last given to a screen reader, which borrows it.
    char *spoken_name;
    /// Borrowed; NULL until a screen reader asks, so that it costs nothing without one.
    AtkObject *accessible;
} RowanChild;

RowanChild *rowan_child(GtkWidget *child);
void rowan_child_draw(GtkWidget *child, cairo_t *cr);

/// Makes a class of containers ask for no size and allocate children by their frames.
void rowan_placement_install(GtkWidgetClass *class);
void rowan_placement_allocate(GtkWidget *widget, GtkAllocation *allocation);

/// Each registers a subclass of one of GTK's accessible types, and is called once for it.
GType rowan_box_accessible_register(GType parent);
GType rowan_item_accessible_register(GType parent);
