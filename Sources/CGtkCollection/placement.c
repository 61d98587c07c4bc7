#include "placement.h"

static G_DEFINE_QUARK(rowan-child, child)

static void child_free(gpointer data) {
    RowanChild *child = data;
    g_free(child->name);
    g_free(child->spoken_name);
    g_free(child);
}

RowanChild *rowan_child(GtkWidget *widget) {
    RowanChild *child = g_object_get_qdata(G_OBJECT(widget), child_quark());
    if (child == NULL) {
        child = g_new0(RowanChild, 1);
        g_object_set_qdata_full(G_OBJECT(widget), child_quark(), child, child_free);
    }
    return child;
}

void rowan_child_set_frame(GtkWidget *widget, GdkRectangle frame) {
    RowanChild *child = rowan_child(widget);
    GtkWidget *parent = gtk_widget_get_parent(widget);
    if (gdk_rectangle_equal(&child->frame, &frame)) return;
    child->frame = frame;
    if (parent != NULL) {
        gtk_widget_queue_allocate(parent);
        gtk_widget_queue_draw(parent);
    }
}

void rowan_child_draw(GtkWidget *widget, cairo_t *cr) {
    RowanChild *child = rowan_child(widget);
    GdkRectangle frame = child->frame;
    cairo_save(cr);
    cairo_rectangle(cr, frame.x, frame.y, frame.width, frame.height);
    cairo_clip(cr);
    gtk_container_propagate_draw(GTK_CONTAINER(gtk_widget_get_parent(widget)), widget, cr);
    cairo_restore(cr);
}

// GTK warns of a widget that gets less than it needs, so that one overflows and is clipped.
static void allocate_child(GtkWidget *widget, gpointer unused) {
    GtkAllocation allocation = rowan_child(widget)->frame;
    int least = 0;
    gtk_widget_get_preferred_width(widget, &least, NULL);
    allocation.width = MAX(allocation.width, MAX(least, 1));
    gtk_widget_get_preferred_height_for_width(widget, allocation.width, &least, NULL);
    allocation.height = MAX(allocation.height, MAX(least, 1));
    gtk_widget_size_allocate(widget, &allocation);
}

void rowan_placement_allocate(GtkWidget *widget, GtkAllocation *allocation) {
    gtk_widget_set_allocation(widget, allocation);
    if (gtk_widget_get_realized(widget)) {
        gdk_window_move_resize(gtk_widget_get_window(widget), allocation->x, allocation->y,
                               allocation->width, allocation->height);
    }
    gtk_container_foreach(GTK_CONTAINER(widget), allocate_child, NULL);
}

static void no_size(GtkWidget *widget, int *minimum, int *natural) { *minimum = *natural = 0; }

static void no_size_for(GtkWidget *widget, int other, int *minimum, int *natural) {
    no_size(widget, minimum, natural);
}

static GtkSizeRequestMode constant_size(GtkWidget *widget) { return GTK_SIZE_REQUEST_CONSTANT_SIZE; }

static void never_expand(GtkWidget *widget, gboolean *horizontal, gboolean *vertical) {
    *horizontal = *vertical = FALSE;
}

static gboolean no_focus(GtkWidget *widget, GtkDirectionType direction) { return FALSE; }

void rowan_placement_install(GtkWidgetClass *class) {
    class->get_request_mode = constant_size;
    class->get_preferred_width = class->get_preferred_height = no_size;
    class->get_preferred_width_for_height = class->get_preferred_height_for_width = no_size_for;
    class->compute_expand = never_expand;
    class->size_allocate = rowan_placement_allocate;
    class->focus = no_focus;
}
