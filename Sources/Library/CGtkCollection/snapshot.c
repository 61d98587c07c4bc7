// Each item is drawn once into a surface of its own, so that scrolling only copies pixels.
#include "placement.h"

static void spoil_if_touched(GtkWidget *item, gpointer region) {
    GtkAllocation allocation;
    gtk_widget_get_allocation(item, &allocation);
    if (cairo_region_contains_rectangle(region, &allocation) != CAIRO_REGION_OVERLAP_OUT) {
        rowan_child(item)->snapshot.is_current = FALSE;
    }
}

void rowan_snapshots_note_damage(GtkWidget *box, cairo_region_t *region) {
    RowanChild *child = rowan_child(box);
    if (child->damage == NULL) child->damage = cairo_region_create();
    cairo_region_union(child->damage, region);
}

void rowan_snapshots_check(GtkWidget *box) {
    cairo_region_t *damage = g_steal_pointer(&rowan_child(box)->damage);
    if (damage == NULL) return;
    rowan_placement_visit(box, spoil_if_touched, damage);
    cairo_region_destroy(damage);
}

void rowan_snapshot_drop(RowanSnapshot *snapshot) {
    g_clear_pointer(&snapshot->surface, cairo_surface_destroy);
    snapshot->is_current = FALSE;
}

static void take(GtkWidget *item, RowanSnapshot *snapshot) {
    GtkAllocation allocation;
    gtk_widget_get_allocation(item, &allocation);
    if (snapshot->surface == NULL) {
        snapshot->surface = gdk_window_create_similar_surface(
            gtk_widget_get_window(item), CAIRO_CONTENT_COLOR, snapshot->width, snapshot->height);
    }
    // Before drawing, in which a widget may ask to be drawn again.
    snapshot->is_current = TRUE;
    cairo_t *cr = cairo_create(snapshot->surface);
    gdk_cairo_set_source_rgba(cr, &snapshot->backdrop);
    cairo_paint(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_translate(cr, -allocation.x, -allocation.y);
    gtk_container_propagate_draw(GTK_CONTAINER(gtk_widget_get_parent(item)), item, cr);
    cairo_destroy(cr);
}

void rowan_snapshot_draw(GtkWidget *item, cairo_t *cr, const GdkRGBA *backdrop) {
    RowanSnapshot *snapshot = &rowan_child(item)->snapshot;
    GdkRectangle frame = rowan_child(item)->frame;
    int scale = gtk_widget_get_scale_factor(item);
    if (snapshot->width != frame.width || snapshot->height != frame.height ||
        snapshot->scale != scale || !gdk_rgba_equal(&snapshot->backdrop, backdrop)) {
        rowan_snapshot_drop(snapshot);
        *snapshot = (RowanSnapshot){NULL, FALSE, frame.width, frame.height, scale, *backdrop};
    }
    if (!snapshot->is_current) take(item, snapshot);
    cairo_set_source_surface(cr, snapshot->surface, frame.x, frame.y);
    cairo_rectangle(cr, frame.x, frame.y, frame.width, frame.height);
    if (rowan_child(item)->fade == 0) {
        cairo_fill(cr);
        return;
    }
    cairo_save(cr);
    cairo_clip(cr);
    cairo_paint_with_alpha(cr, 1 - rowan_child(item)->fade);
    cairo_restore(cr);
}
