#include "placement.h"

typedef GtkListBoxRow RowanRow;
typedef GtkListBoxRowClass RowanRowClass;
G_DEFINE_TYPE(RowanRow, rowan_row, GTK_TYPE_LIST_BOX_ROW)

typedef GtkFlowBoxChild RowanTile;
typedef GtkFlowBoxChildClass RowanTileClass;
G_DEFINE_TYPE(RowanTile, rowan_tile, GTK_TYPE_FLOW_BOX_CHILD)

static GtkWidgetClass *parent_class(GtkWidget *item) {
    return GTK_IS_LIST_BOX_ROW(item) ? rowan_row_parent_class : rowan_tile_parent_class;
}

// GTK drops the requests of a hidden widget to be redrawn.
static void unmap(GtkWidget *item) {
    rowan_child(item)->snapshot.is_current = FALSE;
    parent_class(item)->unmap(item);
}

static void install(GtkWidgetClass *class, GType accessible) {
    class->unmap = unmap;
    gtk_widget_class_set_accessible_type(class, rowan_item_accessible_register(accessible));
}

static void rowan_row_class_init(RowanRowClass *class) {
    install(GTK_WIDGET_CLASS(class), GTK_TYPE_LIST_BOX_ROW_ACCESSIBLE);
}
static void rowan_tile_class_init(RowanTileClass *class) {
    install(GTK_WIDGET_CLASS(class), GTK_TYPE_FLOW_BOX_CHILD_ACCESSIBLE);
}
static void rowan_row_init(RowanRow *row) {}
static void rowan_tile_init(RowanTile *tile) {}

GtkWidget *rowan_item_new(gboolean is_grid) {
    return g_object_new(is_grid ? rowan_tile_get_type() : rowan_row_get_type(), "can-focus", FALSE,
                        NULL);
}

void rowan_item_set_number(GtkWidget *item, gint64 number, gint64 total) {
    rowan_child(item)->number = number;
    rowan_child(item)->total = total;
}

void rowan_item_set_level(GtkWidget *item, int level, gboolean is_expandable, gboolean is_expanded) {
    RowanChild *child = rowan_child(item);
    gboolean was_expanded = child->is_expanded;
    child->level = level;
    child->is_expandable = is_expandable;
    child->is_expanded = is_expanded;
    if (child->accessible != NULL && is_expanded != was_expanded) {
        atk_object_notify_state_change(child->accessible, ATK_STATE_EXPANDED, is_expanded);
    }
}

void rowan_item_set_selectable(GtkWidget *item, gboolean is_selectable) {
    rowan_child(item)->is_unselectable = !is_selectable;
}

void rowan_item_set_live(GtkWidget *item, gboolean is_live) {
    rowan_child(item)->is_live = is_live;
    rowan_snapshot_drop(&rowan_child(item)->snapshot);
}

void rowan_item_set_name(GtkWidget *item, const char *name) {
    RowanChild *child = rowan_child(item);
    g_free(child->name);
    child->name = g_strdup(name);
    if (child->accessible != NULL) g_object_notify(G_OBJECT(child->accessible), "accessible-name");
}

void rowan_item_set_state(GtkWidget *item, gboolean is_selected, gboolean is_focused) {
    RowanChild *child = rowan_child(item);
    gboolean was_selected = (gtk_widget_get_state_flags(item) & GTK_STATE_FLAG_SELECTED) != 0;
    if (is_selected != was_selected) {
        child->snapshot.is_current = FALSE;
        if (is_selected) {
            gtk_widget_set_state_flags(item, GTK_STATE_FLAG_SELECTED, FALSE);
        } else {
            gtk_widget_unset_state_flags(item, GTK_STATE_FLAG_SELECTED);
        }
        if (child->accessible != NULL) {
            AtkObject *box = atk_object_get_parent(child->accessible);
            atk_object_notify_state_change(child->accessible, ATK_STATE_SELECTED, is_selected);
            if (ATK_IS_SELECTION(box)) g_signal_emit_by_name(box, "selection-changed");
        }
    }
    if (is_focused != child->is_focused) {
        child->is_focused = is_focused;
        gtk_widget_queue_draw(item);
        atk_object_notify_state_change(gtk_widget_get_accessible(item), ATK_STATE_FOCUSED, is_focused);
    }
}
