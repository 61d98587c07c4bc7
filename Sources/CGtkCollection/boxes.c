// GTK's own boxes keep selection, focus and hover with a widget, which recycling gives to another
// item. These leave all three, and the placing of children, to the engine.
#include "placement.h"

typedef GtkListBox RowanListBox;
typedef GtkListBoxClass RowanListBoxClass;
G_DEFINE_TYPE(RowanListBox, rowan_list_box, GTK_TYPE_LIST_BOX)

typedef GtkFlowBox RowanFlowBox;
typedef GtkFlowBoxClass RowanFlowBoxClass;
G_DEFINE_TYPE(RowanFlowBox, rowan_flow_box, GTK_TYPE_FLOW_BOX)

static gboolean pass_button(GtkWidget *widget, GdkEventButton *event) { return FALSE; }
static gboolean pass_motion(GtkWidget *widget, GdkEventMotion *event) { return FALSE; }
static gboolean pass_crossing(GtkWidget *widget, GdkEventCrossing *event) { return FALSE; }
static gboolean pass_key(GtkWidget *widget, GdkEventKey *event) { return FALSE; }

static void draw_item(GtkWidget *item, gpointer cr) {
    RowanChild *child = rowan_child(item);
    rowan_child_draw(item, cr);
    if (child->is_focused &&
        gtk_widget_has_visible_focus(gtk_widget_get_parent(gtk_widget_get_parent(item)))) {
        gtk_render_focus(gtk_widget_get_style_context(item), cr, child->frame.x, child->frame.y,
                         child->frame.width, child->frame.height);
    }
}

static gboolean draw(GtkWidget *widget, cairo_t *cr) {
    gtk_container_foreach(GTK_CONTAINER(widget), draw_item, cr);
    return FALSE;
}

// The pointer must talk to the canvas: a box can be recycled in the middle of a drag.
static void map(GtkWidget *widget) {
    gpointer parent_class =
        GTK_IS_LIST_BOX(widget) ? rowan_list_box_parent_class : rowan_flow_box_parent_class;
    GTK_WIDGET_CLASS(parent_class)->map(widget);
    gdk_window_set_pass_through(gtk_widget_get_window(widget), TRUE);
    gdk_window_lower(gtk_widget_get_window(widget));
}

static void install(GtkWidgetClass *class, GType accessible) {
    rowan_placement_install(class);
    class->draw = draw;
    class->map = map;
    class->button_press_event = class->button_release_event = pass_button;
    class->enter_notify_event = class->leave_notify_event = pass_crossing;
    class->motion_notify_event = pass_motion;
    class->key_press_event = pass_key;
    gtk_widget_class_set_accessible_type(class, rowan_box_accessible_register(accessible));
}

static int compare(gpointer left, gpointer right) {
    gint64 difference = rowan_child(left)->number - rowan_child(right)->number;
    return (difference > 0) - (difference < 0);
}

static int compare_rows(GtkListBoxRow *left, GtkListBoxRow *right, gpointer unused) {
    return compare(left, right);
}

static int compare_tiles(GtkFlowBoxChild *left, GtkFlowBoxChild *right, gpointer unused) {
    return compare(left, right);
}

static void rowan_list_box_class_init(RowanListBoxClass *class) {
    install(GTK_WIDGET_CLASS(class), GTK_TYPE_LIST_BOX_ACCESSIBLE);
}
static void rowan_flow_box_class_init(RowanFlowBoxClass *class) {
    install(GTK_WIDGET_CLASS(class), GTK_TYPE_FLOW_BOX_ACCESSIBLE);
}

static void rowan_list_box_init(RowanListBox *box) {
    gtk_list_box_set_selection_mode(box, GTK_SELECTION_NONE);
    gtk_list_box_set_sort_func(box, compare_rows, NULL, NULL);
}

static void rowan_flow_box_init(RowanFlowBox *box) {
    gtk_flow_box_set_selection_mode(box, GTK_SELECTION_NONE);
    gtk_flow_box_set_sort_func(box, compare_tiles, NULL, NULL);
}

GtkWidget *rowan_box_new(gboolean is_grid) {
    return g_object_new(is_grid ? rowan_flow_box_get_type() : rowan_list_box_get_type(), NULL);
}

void rowan_box_sort(GtkWidget *box) {
    GList *children = gtk_container_get_children(GTK_CONTAINER(box));
    gboolean is_sorted = TRUE;
    for (GList *each = children; each != NULL && each->next != NULL; each = each->next) {
        is_sorted = is_sorted && compare(each->data, each->next->data) <= 0;
    }
    g_list_free(children);
    if (is_sorted) return;
    if (GTK_IS_LIST_BOX(box)) {
        gtk_list_box_invalidate_sort(GTK_LIST_BOX(box));
    } else {
        gtk_flow_box_invalidate_sort(GTK_FLOW_BOX(box));
    }
}
