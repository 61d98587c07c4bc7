// GTK subclasses that put their children where the engine says.
#pragma once
#include "../../../System/CGtk/shim.h"

/// A scrollable container as large as its viewport. It emits "lay-out" before placing children.
GtkWidget *rowan_canvas_new(void);

/// A GtkListBox, or a GtkFlowBox, for the visible cells of one section.
GtkWidget *rowan_box_new(gboolean is_grid);

/// A GtkListBoxRow, or a GtkFlowBoxChild.
GtkWidget *rowan_item_new(gboolean is_grid);
/// Sets the item's number, from zero, among `total`.
void rowan_item_set_number(GtkWidget *item, gint64 number, gint64 total);
void rowan_item_set_state(GtkWidget *item, gboolean is_selected, gboolean is_focused);
/// Makes the item a row of a tree for a screen reader. Roots have level 1.
void rowan_item_set_level(GtkWidget *item, int level, gboolean is_expandable, gboolean is_expanded);
void rowan_item_set_selectable(GtkWidget *item, gboolean is_selectable);
/// Has the item drawn in every frame that touches it, where its pixels would be kept.
void rowan_item_set_live(GtkWidget *item, gboolean is_live);
/// Sets what a screen reader calls the item; with NULL, the text of its labels.
void rowan_item_set_name(GtkWidget *item, const char *name);

/// Says where a child of a canvas or a box goes, in the canvas's coordinates.
void rowan_child_set_frame(GtkWidget *child, GdkRectangle frame);
/// Fades a child. Unlike a widget's own opacity, this needs no new drawing of an item.
void rowan_child_set_opacity(GtkWidget *child, double opacity);
/// Hides a child that waits to be used again, also from screen readers, or shows it. It keeps its
/// parent, and so its style and its windows.
void rowan_child_set_spare(GtkWidget *child, gboolean is_spare);

/// Closes the menus and modal popovers that were opened from inside `widget`.
void rowan_close_popups(GtkWidget *widget);
