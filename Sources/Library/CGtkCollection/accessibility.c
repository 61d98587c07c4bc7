// What a screen reader learns of a box and its items. An item's place is in the whole content.
#include "placement.h"

static GtkWidget *widget_of(gpointer accessible) {
    return gtk_accessible_get_widget(GTK_ACCESSIBLE(accessible));
}

static gboolean is_selected(GtkWidget *item) {
    return (gtk_widget_get_state_flags(item) & GTK_STATE_FLAG_SELECTED) != 0;
}

#define ITEM_PARENT ATK_OBJECT_CLASS(g_type_class_peek_parent(G_OBJECT_GET_CLASS(object)))

static GType subclass(GType parent, GClassInitFunc class_init) {
    GTypeQuery query;
    g_type_query(parent, &query);
    g_autofree char *name = g_strconcat("Rowan", query.type_name, NULL);
    return g_type_register_static_simple(parent, g_intern_string(name), query.class_size, class_init,
                                         query.instance_size, NULL, 0);
}

static void item_initialize(AtkObject *object, gpointer widget) {
    ITEM_PARENT->initialize(object, widget);
    object->role = ATK_ROLE_LIST_ITEM;
    rowan_child(widget)->accessible = object;
}

static void append_labels(GtkWidget *widget, gpointer data) {
    GString *text = data;
    if (!gtk_widget_get_visible(widget)) return;
    if (GTK_IS_LABEL(widget) && *gtk_label_get_text(GTK_LABEL(widget)) != '\0') {
        if (text->len > 0) g_string_append(text, ", ");
        g_string_append(text, gtk_label_get_text(GTK_LABEL(widget)));
    } else if (GTK_IS_CONTAINER(widget)) {
        gtk_container_foreach(GTK_CONTAINER(widget), append_labels, text);
    }
}

static const char *item_name(AtkObject *object) {
    GtkWidget *widget = widget_of(object);
    if (widget == NULL) return NULL;
    RowanChild *child = rowan_child(widget);
    if (child->name != NULL) return child->name;
    GString *text = g_string_new(NULL);
    append_labels(widget, text);
    g_free(child->spoken_name);
    return child->spoken_name = g_string_free(text, FALSE);
}

static AtkStateSet *item_states(AtkObject *object) {
    AtkStateSet *states = ITEM_PARENT->ref_state_set(object);
    GtkWidget *widget = widget_of(object);
    if (widget == NULL) return states;
    RowanChild *child = rowan_child(widget);
    if (child->is_unselectable) {
        atk_state_set_remove_state(states, ATK_STATE_SELECTABLE);
    } else {
        atk_state_set_add_state(states, ATK_STATE_SELECTABLE);
    }
    if (child->is_expandable) atk_state_set_add_state(states, ATK_STATE_EXPANDABLE);
    if (child->is_expanded) atk_state_set_add_state(states, ATK_STATE_EXPANDED);
    atk_state_set_add_state(states, ATK_STATE_FOCUSABLE);
    if (is_selected(widget)) atk_state_set_add_state(states, ATK_STATE_SELECTED);
    if (child->is_focused) atk_state_set_add_state(states, ATK_STATE_FOCUSED);
    return states;
}

static AtkAttributeSet *with_number(AtkAttributeSet *set, const char *name, gint64 number) {
    AtkAttribute *attribute = g_new(AtkAttribute, 1);
    attribute->name = g_strdup(name);
    attribute->value = g_strdup_printf("%" G_GINT64_FORMAT, number);
    return g_slist_prepend(set, attribute);
}

static AtkAttributeSet *item_attributes(AtkObject *object) {
    AtkAttributeSet *set = ITEM_PARENT->get_attributes(object);
    if (widget_of(object) == NULL) return set;
    RowanChild *child = rowan_child(widget_of(object));
    if (child->level > 0) set = with_number(set, "level", child->level);
    return with_number(with_number(set, "setsize", child->total), "posinset", child->number + 1);
}

static AtkRole item_role(AtkObject *object) {
    GtkWidget *widget = widget_of(object);
    return widget != NULL && rowan_child(widget)->level > 0 ? ATK_ROLE_TREE_ITEM : object->role;
}

static void item_class_init(gpointer class, gpointer unused) {
    AtkObjectClass *object = ATK_OBJECT_CLASS(class);
    object->initialize = item_initialize;
    object->get_name = item_name;
    object->get_role = item_role;
    object->ref_state_set = item_states;
    object->get_attributes = item_attributes;
}

GType rowan_item_accessible_register(GType parent) { return subclass(parent, item_class_init); }

static GList *items(AtkSelection *box, gboolean only_selected) {
    if (widget_of(box) == NULL) return NULL;
    GList *all = gtk_container_get_children(GTK_CONTAINER(widget_of(box)));
    GList *kept = NULL;
    for (GList *each = all; each != NULL; each = each->next) {
        if (!only_selected || is_selected(each->data)) kept = g_list_prepend(kept, each->data);
    }
    g_list_free(all);
    return g_list_reverse(kept);
}

static int selection_count(AtkSelection *box) {
    g_autoptr(GList) selected = items(box, TRUE);
    return g_list_length(selected);
}

static AtkObject *ref_selection(AtkSelection *box, int index) {
    g_autoptr(GList) selected = items(box, TRUE);
    GtkWidget *item = g_list_nth_data(selected, index);
    return item == NULL ? NULL : g_object_ref(gtk_widget_get_accessible(item));
}

static gboolean is_child_selected(AtkSelection *box, int index) {
    g_autoptr(GList) all = items(box, FALSE);
    GtkWidget *item = g_list_nth_data(all, index);
    return item != NULL && is_selected(item);
}

static void selection_init(gpointer table, gpointer unused) {
    AtkSelectionIface *interface = table;
    interface->get_selection_count = selection_count;
    interface->ref_selection = ref_selection;
    interface->is_child_selected = is_child_selected;
}

GType rowan_box_accessible_register(GType parent) {
    GType type = subclass(parent, NULL);
    g_type_add_interface_static(type, ATK_TYPE_SELECTION, &(GInterfaceInfo){selection_init});
    return type;
}
