#include "placement.h"

static G_DEFINE_QUARK(rowan-child, child)

static void child_free(gpointer data) {
    RowanChild *child = data;
    rowan_snapshot_drop(&child->snapshot);
    cairo_region_destroy(child->damage);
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

static void queue_placing(GtkWidget *widget) {
    GtkWidget *parent = gtk_widget_get_parent(widget);
    if (parent == NULL) return;
    if (GTK_IS_SCROLLABLE(parent)) {
        gtk_widget_queue_allocate(parent);
    } else if (!rowan_child(parent)->awaits_placing) {
        rowan_child(parent)->awaits_placing = TRUE;
        gtk_widget_queue_allocate(parent);
        // That would redraw a box's own area, which need not be where its items are.
        gtk_widget_queue_draw(gtk_widget_get_parent(parent));
    }
}

void rowan_child_set_frame(GtkWidget *widget, GdkRectangle frame) {
    RowanChild *child = rowan_child(widget);
    if (gdk_rectangle_equal(&child->frame, &frame)) return;
    child->frame = frame;
    queue_placing(widget);
}

void rowan_child_set_opacity(GtkWidget *widget, double opacity) {
    RowanChild *child = rowan_child(widget);
    if (child->fade == 1 - opacity) return;
    child->fade = 1 - opacity;
    GtkWidget *canvas = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLABLE);
    if (canvas != NULL) gtk_widget_queue_draw(canvas);
}

void rowan_child_set_spare(GtkWidget *widget, gboolean is_spare) {
    RowanChild *child = rowan_child(widget);
    if (child->is_spare == is_spare) return;
    child->is_spare = is_spare;
    gtk_widget_set_child_visible(widget, !is_spare);
    queue_placing(widget);
}

void rowan_child_draw(GtkWidget *widget, cairo_t *cr, GdkPoint origin) {
    GdkRectangle frame = rowan_child(widget)->frame;
    double fade = rowan_child(widget)->fade;
    cairo_save(cr);
    cairo_rectangle(cr, frame.x, frame.y, frame.width, frame.height);
    cairo_clip(cr);
    cairo_translate(cr, origin.x, origin.y);
    if (fade > 0) cairo_push_group(cr);
    gtk_container_propagate_draw(GTK_CONTAINER(gtk_widget_get_parent(widget)), widget, cr);
    if (fade > 0) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, 1 - fade);
    }
    cairo_restore(cr);
}

// GTK warns of a widget that gets less than it needs, so that one overflows and is clipped.
void rowan_child_allocate(GtkWidget *widget, gpointer origin) {
    GtkAllocation allocation = rowan_child(widget)->frame;
    int least = 0;
    allocation.x -= ((GdkPoint *)origin)->x;
    allocation.y -= ((GdkPoint *)origin)->y;
    gtk_widget_get_preferred_width(widget, &least, NULL);
    allocation.width = MAX(allocation.width, MAX(least, 1));
    gtk_widget_get_preferred_height_for_width(widget, allocation.width, &least, NULL);
    allocation.height = MAX(allocation.height, MAX(least, 1));
    gtk_widget_size_allocate(widget, &allocation);
}

static GtkContainerClass *parent_class(gpointer widget) {
    return g_type_class_peek_parent(G_OBJECT_GET_CLASS(widget));
}

void rowan_placement_visit(GtkWidget *widget, GtkCallback callback, gpointer data) {
    parent_class(widget)->forall(GTK_CONTAINER(widget), TRUE, callback, data);
}

static void collect_unless_spare(GtkWidget *widget, gpointer array) {
    if (!rowan_child(widget)->is_spare) g_ptr_array_add(array, g_object_ref(widget));
}

static int compare_numbers(gconstpointer left, gconstpointer right) {
    gint64 difference =
        rowan_child(*(GtkWidget **)left)->number - rowan_child(*(GtkWidget **)right)->number;
    return (difference > 0) - (difference < 0);
}

// The order is made here because a box that sorts its children restyles all of them.
static void forall(GtkContainer *container, gboolean with_internals, GtkCallback callback,
                   gpointer data) {
    GtkWidget *widget = GTK_WIDGET(container);
    if (with_internals || gtk_widget_in_destruction(widget)) {
        rowan_placement_visit(widget, callback, data);
        return;
    }
    g_autoptr(GPtrArray) children = g_ptr_array_new_with_free_func(g_object_unref);
    rowan_placement_visit(widget, collect_unless_spare, children);
    g_ptr_array_sort(children, compare_numbers);
    for (guint index = 0; index < children->len; index++) callback(children->pdata[index], data);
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
    class->focus = no_focus;
    GTK_CONTAINER_CLASS(class)->forall = forall;
}
